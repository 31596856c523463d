import type { ApproximateTotal as Total } from '#shared/journal/accounts/reporting.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { listed } from '#shared/platform/text/words.ts'
import { TextLink } from '../../platform/ui/Links.tsx'

export function ApproximateTotal({ total }: { total: Total }) {
  const rates = (text: string) => (
    <TextLink to="/accounts" inherit underline="always">
      {text}
    </TextLink>
  )
  return 'net' in total ? (
    <>
      About {formatMoney(total.net, total.currency, { signed: true })} at {rates('your rates')}
    </>
  ) : (
    <>
      For a total in {total.currency}, {rates(`set a rate for ${listed(total.missing)}`)}
    </>
  )
}
