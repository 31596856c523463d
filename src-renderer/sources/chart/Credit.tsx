import { Anchor } from '@mantine/core'
import { CHART_MAKER } from '#shared/sources/chart/credit.ts'
import { useClient } from '../../platform/api/queries.ts'
import { SmallPrint } from '../../platform/ui/Texts.tsx'

/** The chart library's licence asks for this notice and link. */
export function Credit() {
  const call = useClient()
  function open(event: { preventDefault(): void }): void {
    event.preventDefault()
    const inThisBrowser = () => window.open(CHART_MAKER, '_blank', 'noreferrer')
    call('chart.openCredit', {}).then((opened) => opened || inThisBrowser(), inThisBrowser)
  }
  return (
    <SmallPrint fz={10} ta="right" px="xs" pb={2}>
      <Anchor href={CHART_MAKER} inherit c="inherit" underline="always" onClick={open}>
        TradingView Lightweight Charts™
      </Anchor>{' '}
      Copyright © 2026 TradingView, Inc.
    </SmallPrint>
  )
}
