import { z } from 'zod'

export const mentorSettings = z.object({})
