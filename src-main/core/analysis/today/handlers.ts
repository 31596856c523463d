import type { Handlers } from '../../platform/calls/handler.ts'
import { dayFigures } from './figures.ts'
import { lessonsBefore } from './lessons.ts'
import { openIdeas } from './openIdeas.ts'

export const todayHandlers: Handlers<'today'> = {
  'today.figures': (input, context) => dayFigures(context, input),

  'today.lessons': (input, context) => lessonsBefore(context, input),

  'today.floating': (_, context) => openIdeas(context),
}
