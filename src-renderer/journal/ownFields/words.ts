import type { OwnType, Sharing } from '#shared/journal/ownFields/definition.ts'

export const TYPE_NAMES: Record<OwnType, string> = {
  choice: 'One choice',
  choices: 'Several choices',
  number: 'Number',
  yesNo: 'Yes or no',
  text: 'Text',
}

export const SHARING_NAMES: Record<Sharing, string> = {
  private: 'Only you',
  shared: 'You, the AI and your mentors',
  money: 'You, the AI, and mentors who see your money',
}
