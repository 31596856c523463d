import { closing, manualJournal } from './journal.ts'

const utc = (time) => `2026-${time.replace(' ', 'T')}:00Z`

/** A journal whose trades are given in short: `add('03-02 10:00', '03-02 11:00', net)`. */
export async function analysedJournal(ports) {
  const journal = await manualJournal('USD', ports)
  const { record, note, call, trades } = journal
  async function add(opened, closed, net, { notes, commission, ...facts } = {}) {
    const closings = closed
      ? [closing({ time: utc(closed), net: String(net), lots: facts.lots ?? '1', commission })]
      : []
    const trade = await record({ openTime: utc(opened), closings, ...facts })
    if (notes) await note(trade.id, notes)
    return trade
  }
  return {
    ...journal,
    add,
    analyse: (input = {}) => call('analytics.analyse', input),
    netsOf: async (filter) => (await trades(filter)).map(({ net }) => Number(net)),
  }
}
