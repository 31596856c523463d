import type { ToolInput } from '#shared/coaching/aiMentor/tools.ts'
import { toDecimal } from '#shared/platform/money/decimal.ts'
import { asTypedPrice, BLANK_CLOSING, blankDraft, type TradeDraft } from '../../journal/entry/draft.ts'
import { amountText } from '../../journal/figures/amountText.ts'
import { QuickEntry } from '../../journal/entry/QuickEntry.tsx'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { formatLots } from '../../journal/figures/prices.ts'
import { Hint } from '../../platform/ui/Texts.tsx'
import { ProposalCard, type ProposalProps } from './ProposalCard.tsx'

type Proposed = ToolInput<'draft_trade'>

const digits = (value: number | undefined) => (value === undefined ? '' : toDecimal(value))

function formOf(trade: Proposed): TradeDraft {
  const { symbol, side, openedAt = '', closedAt = '', rationale = '', emotion = '' } = trade
  const price = (value: number | undefined) => asTypedPrice(symbol, digits(value))
  return {
    ...blankDraft(),
    symbol,
    side,
    entry: price(trade.entry),
    stop: price(trade.stop),
    target: price(trade.target),
    lots: digits(trade.lots),
    risk: amountText(digits(trade.risk)),
    openedAt,
    rationale,
    emotion,
    closings: [{ ...BLANK_CLOSING, price: price(trade.exit), time: closedAt }],
  }
}

function describe({ symbol, side, lots, entry, stop, target, exit }: Proposed): string {
  const known = Object.entries({ entry, stop, target, exit }).filter(([, value]) => value !== undefined)
  const figures = known.map(([name, value]) => `${name} ${digits(value)}`)
  const size = lots === undefined ? [] : [`${formatLots(digits(lots))} lots`]
  return [`${symbol} ${side.toLowerCase()}`, ...size, ...figures].join(' · ')
}

export function TradeProposal({ trade, name, saved, onSaved }: ProposalProps & { trade: Proposed }) {
  const form = (close: () => void) => {
    function finish(id: string) {
      close()
      onSaved(id)
    }
    return (
      <>
        <Hint mb="sm">A model filled this in, and can misread a figure. Check each one before you save.</Hint>
        <QuickEntry prefilled={{ name, draft: formOf(trade), onSaved: finish }} />
      </>
    )
  }
  const link = saved ? { label: 'Open the Trade', path: tradePath(saved) } : undefined
  return (
    <ProposalCard title="Draft trade" saved={link} form={form}>
      {describe(trade)}
    </ProposalCard>
  )
}
