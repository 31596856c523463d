import { useNavigate } from 'react-router-dom'
import { filteredPath } from '#shared/journal/query/address.ts'
import { where } from '#shared/journal/query/filter.ts'
import { counted } from '#shared/platform/text/words.ts'
import { useUnitChoice } from '../../analysis/statistics/measure.ts'
import { MonthGrid } from '../../analysis/calendar/MonthGrid.tsx'
import { useAnswer } from '../../platform/api/queries.ts'
import { useAccountFilter, useShownAccounts } from '../../journal/accounts/useShownAccounts.ts'
import { useToday } from '../../platform/api/useToday.ts'
import { formatMonth } from '../../platform/ui/format.ts'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'

/** With no filter or period, as this card has none. */
const pathOf = (day: string) => filteredPath('/calendar', [], { day })

/** This month or, while it has no trades, the latest that has. */
export function MonthCard({ currency }: { currency: string | undefined }) {
  const navigate = useNavigate()
  const { unit, market } = useUnitChoice()
  const filter = [...useAccountFilter(), ...where({ currency: unit === 'money' ? currency : undefined })]
  const hasOthers = useShownAccounts().shown.some(
    (account) => unit === 'money' && account.currency !== currency,
  )
  const today = useToday()
  const current = useAnswer('calendar.month', { month: today.slice(0, 7), filter, unit, market }).data
  const shown = (current?.trades === 0 && current.lastTraded) || today
  const query = useAnswer('calendar.month', { month: shown.slice(0, 7), filter, unit, market })
  return (
    <Panel
      title={formatMonth(shown)}
      h="100%"
      actions={
        <TextLink to={pathOf(shown)} size="sm">
          View Month
        </TextLink>
      }
    >
      <Loaded query={query} failure="Failed to fetch trades" height={300}>
        {(month) => (
          <>
            <MonthGrid month={month} onChoose={(day) => navigate(pathOf(day))} />
            {month.nets.length > 0 && (
              <SmallPrint ta="right" mt={4}>
                {month.nets.length === 1
                  ? `Net ${currency && hasOthers ? 'of your trades ' : ''}in ${month.nets[0]?.unit}${month.covered === undefined ? '' : `, from ${month.covered} of ${counted(month.trades, 'trade')}`}`
                  : 'In several currencies. Open a day to see which.'}
              </SmallPrint>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  )
}
