export class MentorTurns {
  async close(): Promise<void> {}
}
