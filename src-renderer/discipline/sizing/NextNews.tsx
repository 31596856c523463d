import { Text } from '@mantine/core'
import { mayConcern } from '#shared/discipline/limits/newsWindow.ts'
import type { SizingInputs } from '#shared/discipline/sizing/calls.ts'
import { formatDuration } from '#shared/platform/time/durations.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import { currenciesOf } from '#shared/sources/news/currencies.ts'
import type { NewsEvent } from '#shared/sources/news/event.ts'

function describeEvent({ at, timing, currency, title, impact }: NewsEvent, now: number): string {
  const left = Math.floor((at - now) / MINUTE) * MINUTE
  const when =
    timing !== 'timed' ? 'today, at no set time' : `in ${left > 0 ? formatDuration(left) : 'under a minute'}`
  return `${currency} ${title} ${when} (${impact} impact).`
}

/** The symbol's next event, and its next of high impact. */
export function NextNews({ symbol, inputs: { news, status } }: { symbol: string; inputs: SizingInputs }) {
  if (!symbol || !news) return null
  const own = news.events.filter((event) => mayConcern(event, symbol))
  const timed = own.filter(({ timing }) => timing === 'timed')
  const isHigh = ({ impact }: NewsEvent) => impact === 'high'
  const untimed = own.find((event) => event.timing !== 'timed' && isHigh(event))
  const shown = [...new Set([timed[0] ?? own[0], timed.find(isHigh), untimed])].flatMap((one) => one ?? [])
  const isUnchecked = news.calendar === 'none' && status?.rules.newsWindow !== undefined
  const remarks = {
    none: `No news calendar for today${isUnchecked ? ': check your news window yourself' : ''}.`,
    endsSoon: 'The news calendar ends within 24 hours.',
    whole: shown.length === 0 && `The calendar lists nothing for ${symbol} in the next 24 hours.`,
  }
  const isOfAny = shown.length > 0 && currenciesOf(symbol).length === 0
  const remark = [remarks[news.calendar], isOfAny && `Pipbook does not know which news concerns ${symbol}.`]
    .filter(Boolean)
    .join(' ')
  return (
    <section aria-label="Next news">
      {shown.map((event, place) => (
        <Text key={place} fz={11} lh={1.3} c={isHigh(event) ? 'var(--caution)' : 'dimmed'}>
          {describeEvent(event, news.now)}
        </Text>
      ))}
      {remark && (
        <Text fz={11} lh={1.3} c={isUnchecked ? 'var(--caution)' : 'dimmed'}>
          {remark}
        </Text>
      )}
    </section>
  )
}
