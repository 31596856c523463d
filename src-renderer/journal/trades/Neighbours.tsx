import { IconArrowLeft, IconChevronLeft, IconChevronRight } from '@tabler/icons-react'
import { useLocation, useNavigate } from 'react-router-dom'
import { formatCount } from '#shared/platform/text/words.ts'
import { useFirstAnswer } from '../../platform/api/queries.ts'
import { IconButton } from '../../platform/ui/IconButton.tsx'
import { useKeys } from '../../platform/ui/useKeys.ts'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { QuietButton } from '../../platform/ui/Buttons.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import type { TradeListing } from './tradeLink.ts'
import { useScopeFilter } from '../filter/useFilter.ts'

/** Previous and Next are fetched once, so they still work if a note takes this trade out of the filtered list. */
export function Neighbours({ id, onLeave }: { id: string; onLeave(): void }) {
  const navigate = useNavigate()
  const scope = useScopeFilter()
  const { state } = useLocation()
  const listing: TradeListing = state ?? { filter: scope }
  const {
    previous,
    next,
    place,
    total = 0,
  } = useFirstAnswer('trades.neighbours', { id, ...listing }).data ?? {}
  const go = (to: string | null | undefined) => () => {
    if (!to) return
    onLeave()
    void navigate(tradePath(to), { replace: true, state })
  }
  const back = () => (history.state?.idx > 0 ? navigate(-1) : navigate('/trades'))
  useKeys({
    k: go(previous),
    ArrowLeft: go(previous),
    'alt+ArrowUp': go(previous),
    j: go(next),
    ArrowRight: go(next),
    'alt+ArrowDown': go(next),
    Escape: back,
  })
  return (
    <>
      <QuietButton leftSection={<IconArrowLeft size={16} />} onClick={back}>
        Back
      </QuietButton>
      <IconButton label="Previous trade" Icon={IconChevronLeft} disabled={!previous} onClick={go(previous)} />
      <Hint className="figure" miw={64} ta="center">
        {place ? `${formatCount(place)} of ${formatCount(total)}` : ''}
      </Hint>
      <IconButton label="Next trade" Icon={IconChevronRight} disabled={!next} onClick={go(next)} />
    </>
  )
}
