import { Button } from '@mantine/core'
import type { Unit } from '#shared/journal/columns/unit.ts'
import { Empty } from '../../platform/ui/States.tsx'
import { wordsFor } from './explanations.ts'
import { useMeasure } from './measure.ts'

/** Trades have closed, but none has a result in the unit. */
export function NoResultsIn({ unit }: { unit: Unit }) {
  const { none, remedy } = wordsFor(unit)
  return (
    <Empty title={none} text={remedy}>
      <Button variant="default" onClick={() => useMeasure.setState({ unit: 'money' })}>
        Show in Money
      </Button>
    </Empty>
  )
}
