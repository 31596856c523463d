import type { Handlers } from '../handler.ts'

export const mentoringHandlers: Handlers<'mentoring'> = {}
