import { setTimeout } from 'node:timers/promises'
import { linkListSchema, LINKS_PATH, type BrokerLink } from '#shared/sources/brokers/protocol.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import { freshOrLastCopy } from '../../online/session/lastCopy.ts'
import { readState } from '../../platform/storage/localState.ts'
import type { BrokerLinks } from './links.ts'
import type { OnlineContext } from '../../online/session/access.ts'
import type { Sync } from '../../online/sync/sync.ts'

const LONGEST_SYNC = 20 * MINUTE

async function untilSynced(brokers: BrokerLinks, id: string): Promise<BrokerLink> {
  for (let pause = 100, waited = 0; waited < LONGEST_SYNC; pause = Math.min(2 * pause, 3000)) {
    await setTimeout(pause, undefined, { ref: false })
    waited += pause
    const link = (await brokers.list()).links.find((one) => one.id === id)
    if (!link) throw new PipbookError('cancelled', 'The account was disconnected.')
    if (!link.syncing) return link
  }
  throw new PipbookError('refused', 'The sync is taking long. Its trades will appear when it ends.')
}

export const brokerHandlers: Handlers<'brokers', OnlineContext & { brokers: BrokerLinks; sync: Sync }> = {
  async 'brokers.list'(_, { access, journals, brokers }) {
    const { db } = await journals.open()
    return freshOrLastCopy(
      () => brokers.list(),
      () => access.connection && readState(db, 'brokers', linkListSchema),
    )
  },

  // The server can tell a duplicate only of what it has been sent, so sync comes first.
  async 'brokers.connect'(form, { brokers, sync }) {
    await sync.now()
    return brokers.connect(form)
  },

  'brokers.retry': ({ id }, { brokers }) => brokers.retry(id),

  async 'brokers.sync'({ id, sameAccount }, { access, brokers, sync }) {
    await sync.now()
    await access
      .requireConnection()
      .call({ method: 'POST', path: `${LINKS_PATH}/${id}/sync`, body: { sameAccount } })
    const { problem, outcome, status } = await untilSynced(brokers, id)
    if (problem || !outcome || status !== 'connected')
      throw new PipbookError('refused', problem?.message ?? 'Failed to sync account')
    await sync.now()
    return outcome
  },

  'brokers.disconnect': ({ id }, { brokers }) => brokers.disconnect(id),
}
