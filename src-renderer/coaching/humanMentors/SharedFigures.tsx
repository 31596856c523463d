import { SegmentedControl } from '@mantine/core'
import { useState } from 'react'
import type { SharedJournal } from '#shared/coaching/humanMentors/views.ts'
import {
  CompletedCard,
  ExpectancyCard,
  TotalPnlCard,
  TotalTradesCard,
  WinRateCard,
} from '../../analysis/statistics/StatCards.tsx'
import { Curve } from '../../analysis/statistics/Curve.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { StatRow } from '../../platform/ui/StatCard.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'

const R = 'R'

export function SharedCards({ journal: { counts, money, leftOut } }: { journal: SharedJournal }) {
  const summary = { ...counts, totals: money ?? [] }
  return (
    <>
      <StatRow>
        {money && <TotalPnlCard summary={summary} />}
        <ExpectancyCard summary={summary} label="Expectancy" />
        <WinRateCard summary={summary} />
        <TotalTradesCard summary={summary} />
        {!money && <CompletedCard summary={summary} />}
      </StatRow>
      {leftOut && <SmallPrint>These figures leave out {leftOut}.</SmallPrint>}
    </>
  )
}

export function SharedCurve({ journal: { money = [], curveInR, zone } }: { journal: SharedJournal }) {
  const [chosen, choose] = useState<string>()
  const curves = [...money, { currency: R, curve: curveInR }].filter(({ curve }) => curve.length > 0)
  const shown = curves.find(({ currency }) => currency === chosen) ?? curves[0]
  if (!shown) return null
  const units = curves.map(({ currency }) => currency)
  return (
    <Panel
      title="Equity Curve"
      actions={
        units.length > 1 && (
          <SegmentedControl
            size="xs"
            aria-label="Unit"
            data={units}
            value={shown.currency}
            onChange={choose}
          />
        )
      }
    >
      <Curve label="Running net result" points={shown.curve} unit={shown.currency} zone={zone} height={180} />
    </Panel>
  )
}
