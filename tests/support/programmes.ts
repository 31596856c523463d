import { phasesOf } from '../../src-shared/discipline/limits/presets.ts'
import { typedTrade } from './typedTrade.ts'

export const TWO_STEP = {
  name: 'FTMO 100K',
  firm: 'FTMO',
  size: '100000',
  currency: 'USD',
  phases: phasesOf(['ftmo-2-step-1', 'ftmo-2-step-2']),
  split: '80',
  payoutDays: 14,
}

export const FEE = { kind: 'fee', day: '2026-02-27', amount: '1080', currency: 'USD', firm: 'FTMO' }

/** A programme in a journal, and short ways to trade it. Days are of March 2026. */
export async function boughtProgramme({ call }, terms = TWO_STEP, fee) {
  const { id } = await call('programmes.save', { terms, fee })
  const programme = async () => (await call('programmes.list', {})).find((one) => one.id === id)
  return {
    id,
    programme,
    async link(phase, account) {
      await call('programmes.link', { id, phase, account })
      return (await programme()).logins.at(-1).account
    },
    end: (login, outcome) => call('programmes.end', { id, login, outcome }),
    status: async (account) => (await call('limits.statuses', {})).find((one) => one.account === account),
    async close(account, nets) {
      for (const [day, net] of Object.entries(nets)) {
        const at = (hour) => `2026-03-${day.padStart(2, '0')}T${hour}:00:00Z`
        const closings = [{ time: at(14), lots: '1', net: String(net) }]
        await call('trades.create', { trade: typedTrade(account, { openTime: at(10), closings }) })
      }
    },
  }
}
