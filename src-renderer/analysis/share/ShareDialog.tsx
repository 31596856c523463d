import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline'
import { Button, Group, Modal, SegmentedControl, Switch } from '@mantine/core'
import { IconCopy, IconDownload } from '@tabler/icons-react'
import { toBlob } from 'html-to-image'
import { useRef, useState } from 'react'
import type { UnitKind } from '#shared/journal/columns/unit.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import type { Day } from '#shared/platform/time/days.ts'
import { download } from '../../platform/ui/download.ts'
import { toast } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { useMeasure } from '../statistics/measure.ts'
import { OTHER_UNITS } from '../statistics/UnitSwitch.tsx'
import { DayCard, MonthCard } from './PeriodCards.tsx'
import { TradeCard } from './TradeCard.tsx'

export type Shared =
  | { kind: 'trade'; trade: TradeView }
  | { kind: 'day'; day: Day; filter: TradeFilter }
  | { kind: 'month'; month: string; filter: TradeFilter }

/** To find the font itself, the library would set a base address, which the CSP forbids. */
const FONT = `@font-face { font-family: 'Inter Variable'; font-weight: 100 900; src: url(${inter}) }`

async function draw(card: HTMLElement | null): Promise<Blob> {
  if (!card || card.querySelector('[aria-busy=true], [role=alert]'))
    throw new Error('The picture has not loaded yet. Try again in a moment.')
  // The theme's hundreds of variables would be copied to every element, which takes seconds for a month.
  const includeStyleProperties = [...getComputedStyle(card)].filter((name) => !name.startsWith('--'))
  const picture = await toBlob(card, { pixelRatio: 2, fontEmbedCSS: FONT, includeStyleProperties })
  if (!picture) throw new Error('The picture could not be drawn.')
  return picture
}

/** The clipboard may be written only just after a click, so it is asked before the picture is ready. */
function copy(picture: Promise<Blob>) {
  return Promise.all([picture, navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })])])
}

/** A trade's id holds its login, so the name is made without it. */
function fileNameOf(subject: Shared): string {
  const name =
    subject.kind === 'trade' ? subject.trade.instrument : subject.kind === 'day' ? subject.day : subject.month
  return `pipbook-${name.replaceAll(/[^\w-]/g, '')}.png`
}

/** The switches are never remembered: each picture starts with money and accounts hidden. */
export default function ShareDialog({ subject, onClose }: { subject: Shared; onClose(): void }) {
  const card = useRef<HTMLDivElement>(null)
  const usual = useMeasure(({ unit }) => unit)
  const [chosen, choose] = useState<UnitKind>(usual === 'money' ? 'r' : usual)
  const [money, showMoney] = useState(false)
  const [accounts, showAccounts] = useState(false)
  const unit = money ? 'money' : chosen

  const copying = useAction(
    'Picture Not Copied',
    () => copy(draw(card.current)),
    () => toast('Picture Copied', 'Paste it into a chat or a post.'),
  )
  const saving = useAction('Picture Not Saved', async () =>
    download([await draw(card.current)], fileNameOf(subject)),
  )
  return (
    <Modal opened onClose={onClose} title="Share as a picture" size={800} yOffset="3dvh">
      <Group mb="sm" gap="sm">
        <Switch label="Show money" checked={money} onChange={({ target }) => showMoney(target.checked)} />
        <Switch
          label="Show accounts"
          checked={accounts}
          onChange={({ target }) => showAccounts(target.checked)}
        />
        {subject.kind !== 'trade' && !money && (
          <SegmentedControl size="xs" aria-label="Unit" data={OTHER_UNITS} value={chosen} onChange={choose} />
        )}
        <Button
          ml="auto"
          variant="default"
          leftSection={<IconDownload size={16} />}
          {...saving.buttonProps()}
        >
          Save
        </Button>
        <Button data-autofocus leftSection={<IconCopy size={16} />} {...copying.buttonProps()}>
          Copy
        </Button>
      </Group>
      {/* The key drops the last unit's figures, which would stay until the next had come. */}
      <div ref={card} key={subject.kind === 'trade' ? undefined : unit}>
        {subject.kind === 'trade' && <TradeCard trade={subject.trade} money={money} accounts={accounts} />}
        {subject.kind === 'day' && <DayCard {...subject} unit={unit} accounts={accounts} />}
        {subject.kind === 'month' && <MonthCard {...subject} unit={unit} accounts={accounts} />}
      </div>
    </Modal>
  )
}
