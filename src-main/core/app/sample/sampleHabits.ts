import { PROMPTS } from '#shared/discipline/challenge/prompts.ts'
import type { AwardRule } from '#shared/discipline/rewards/awards.ts'
import { formatted } from '#shared/platform/markdown/reading.ts'
import { dayOf, weekdayOf, weekOf } from '#shared/platform/time/days.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import { RULE_PREFIX } from '#shared/journal/fields/notes.ts'
import { reflectionId } from '../../discipline/reflections/runs.ts'
import { defineField } from '../../journal/ownFields/defineField.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'

export const SAMPLE_SETUPS = [
  {
    name: 'Trend pullback',
    description: 'A return to the 4-hour trend line, taken in the direction of the daily chart.',
    rules: ['The daily trend agrees', 'A rejection candle has closed', 'No red news for 30 minutes'],
  },
  {
    name: 'London breakout',
    description: 'The first break of the Asian range after the London open.',
    rules: ['The Asian range is under 40 pips', 'The retest has held', 'Entry is within 5 pips of the level'],
  },
] as const

const REFLECTIONS = [
  [
    'focused',
    'I like solving the same puzzle a little better each week. Success would be 30 days with no trade that I have to make excuses for.',
  ],
  ['nervous', 'I saw a big candle, thought "there it goes", and felt late. The feeling pressed the button.'],
  [
    'frustrated',
    'I went straight back in, larger. A calm friend would have made tea and looked again in an hour.',
  ],
  [
    'calm',
    'The winner was a chase that got lucky. The loser was a clean pullback with the stop in the right place, and I would take it every time.',
  ],
] as const

/** The sample trader's playbook and fields, and their last few days of plans, reviews and reflections. */
export function writeSampleHabits(journal: Journal, writer: Writer, now: number): void {
  const earn = (rule: AwardRule, cause: string, at: number) =>
    writer.update('award', `${rule}:${cause}`, { earned: { rule, day: dayOf('UTC', at), at } })

  for (const [index, { name, description, rules }] of SAMPLE_SETUPS.entries()) {
    const fields = rules.map((text, place) => [RULE_PREFIX + place, { text, place }])
    writer.update('setup', `sample-${index}`, { name, description, ...Object.fromEntries(fields) })
  }
  defineField(journal, writer, {
    name: 'Daily trend',
    type: 'choice',
    choices: ['With', 'Against', 'Flat'],
    sharing: 'shared',
  })
  defineField(journal, writer, { name: 'Hours slept', type: 'number' })
  for (const [index, [mood, response]] of REFLECTIONS.entries()) {
    const at = now - (REFLECTIONS.length - index) * DAY
    writer.update('reflection', reflectionId(1, index + 1), {
      prompt: PROMPTS[index],
      response,
      mood,
      doneAt: at,
    })
    earn('reflection', reflectionId(1, index + 1), at)
    const day = dayOf('UTC', at)
    if (weekdayOf(day) % 6 === 0) continue
    writer.update('day', day, {
      plan: 'Pullbacks and the London breakout only. Stop after two losses.',
      review: 'Followed the plan in the morning. The urge to chase came after lunch, as usual.',
    })
    earn('plan', day, at)
    earn('review', day, at)
  }
  const lastWeek = weekOf(dayOf('UTC', now - 7 * DAY))
  writer.update('week', lastWeek, {
    review: 'The planned trades carry the account. Next week: no entry without a retest.',
  })
  earn('week', lastWeek, now - DAY)
  writer.update('page', 'sample', {
    title: 'My trading plan',
    text: formatted(
      '## Risk',
      '- At most **1%** on an idea',
      '- Stop for the day after two losses',
      '## To study',
      '- [x] My breakouts after lunch',
      '- [ ] Whether trailing the stop pays',
    ),
  })
}
