import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Output } from '#shared/platform/api/call.ts'
import { wallAt, type BrokerClock } from '#shared/platform/time/brokerClock.ts'
import { DAY, MINUTE } from '#shared/platform/time/zones.ts'
import type { TimedBar } from '#shared/sources/prices/bar.ts'
import { timeframeName } from '#shared/sources/prices/describeBars.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { remove } from '../../platform/storage/busyFiles.ts'
import { fileBytes } from '../importing/files/bytes.ts'
import { incomingFolder } from '../importing/jobs.ts'
import { BarFile, withBars } from './barFile.ts'
import { notBars } from './barRows.ts'
import { addBars } from './barStore.ts'
import { onOtherClock } from './checkFit.ts'
import { placeBars, UTC, type Clues } from './placeBars.ts'
import { stageBars, WRITTEN_AT_ONCE, type StagedBars } from './stageBars.ts'

interface BarImport extends Clues {
  path: string
  savedAt: number
  signal: AbortSignal
  onProgress?(stage: 'reading' | 'saving', fraction: number): void
}

function* onBrokersClock(
  staged: StagedBars,
  clock: BrokerClock,
  fileClock?: BrokerClock,
): Generator<TimedBar> {
  for (const bar of staged.source.between(staged.from, staged.to))
    yield fileClock ? { ...bar, at: onOtherClock(bar.at, fileClock, clock) } : bar
}

function checkAligned(bars: Iterable<TimedBar>, minutes: number): void {
  for (const { at } of bars)
    if (at % (minutes * MINUTE) !== 0)
      throw notBars(
        `These ${timeframeName(minutes)} bars do not begin when the broker's do. Use shorter ones.`,
      )
}

/** Keeps the bars of an export or of one of MT4's history files. Safe to repeat. */
export async function importBars(
  { journal, ports, emit }: Pick<Context, 'journal' | 'ports' | 'emit'>,
  { path, savedAt, signal, onProgress, ...clues }: BarImport,
): Promise<Output<'prices.importFile'>> {
  await mkdir(incomingFolder(ports), { recursive: true })
  const stagingPath = join(incomingFolder(ports), `${ports.randomId()}.bars`)
  const staging = new BarFile(stagingPath)
  try {
    const staged = await stageBars(fileBytes(path), staging, signal, (done) => onProgress?.('reading', done))
    const { minutes, hasSpread, from, to } = staged
    const fileClock = staged.isUtc ? UTC : clues.clock
    const place = await placeBars(journal, staged, { ...clues, clock: fileClock })
    if ('question' in place) return place
    const { account, symbol, misfits } = place
    const { clock, name: accountName } = accountLookup(journal)(account)
    const all = () => onBrokersClock(staged, clock, fileClock)
    if (minutes > 1) checkAligned(all(), minutes)

    // A long bar that was still forming would hide the shorter ones of the rest of its time.
    const lastClosed = wallAt(savedAt, clock) - minutes * MINUTE
    let bars = 0
    function* batches(): Generator<TimedBar[]> {
      const batch: TimedBar[] = []
      for (const bar of all()) {
        if (signal.aborted || (minutes > 1 && bar.at > lastClosed)) break
        bars += 1
        if (batch.push(bar) < WRITTEN_AT_ONCE) continue
        onProgress?.('saving', Math.min(1, (bar.at - from) / Math.max(DAY, to - from)))
        yield batch.splice(0)
      }
      yield batch
    }
    const measured = await withBars(journal, (file) =>
      addBars(journal, file, { account, symbol }, batches(), minutes),
    )
    emit({ type: 'changed', kinds: ['bars'] })
    signal.throwIfAborted()
    return { account, accountName, symbol, minutes, bars, measured: measured.length, hasSpread, misfits }
  } finally {
    staging.close()
    await remove(stagingPath)
  }
}
