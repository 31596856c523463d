import type { Handlers } from '../handler.ts'

export const mentorHandlers: Handlers<'mentor'> = {}
