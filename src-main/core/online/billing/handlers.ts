import { isSafeAddress } from '#shared/online/session/addresses.ts'
import type { OpenedOrder } from '#shared/online/billing/calls.ts'
import {
  CHANGES_PATH,
  changeSchema,
  ORDERS_PATH,
  orderSchema,
  SUBSCRIPTION_PATH,
  type Order,
} from '#shared/online/billing/protocol.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import type { Access, OnlineContext } from '../session/access.ts'
import { freshOrLastCopy } from '../session/lastCopy.ts'
import { type ServerCall, isRefusal } from '../session/serverCall.ts'
import type { Plans } from './plans.ts'
import type { Ports } from '../../platform/ports/ports.ts'

type BillingContext = OnlineContext & { plans: Plans }

/** The server waits for Flutterwave, sometimes for several calls. */
const PATIENCE = 60_000

async function askForOrder(access: Access, call: ServerCall): Promise<Order> {
  const order = await access.requireConnection().ask({ ...call, patience: PATIENCE }, orderSchema)
  // The system would run whatever program another scheme names.
  if (order.link !== null && !isSafeAddress(order.link))
    throw new PipbookError('refused', 'No payment link received')
  return order
}

async function open(ports: Ports, order: Order): Promise<OpenedOrder> {
  return { ...order, opened: order.link !== null && (await ports.openExternal(order.link)) }
}

const lookUp = (access: Access, reference: string) =>
  askForOrder(access, { method: 'GET', path: `${ORDERS_PATH}/${reference}` }).catch((error: unknown) => {
    throw isRefusal(error, 404) ? new PipbookError('not-found', error.message) : error
  })

export const billingHandlers: Handlers<'billing', BillingContext> = {
  'billing.entitlement': (_, { plans }) => plans.entitlement(),

  'billing.get': (_, { plans }) =>
    freshOrLastCopy(
      () => plans.fetch(),
      () => plans.remembered(),
    ),

  'billing.quote': ({ planId }, { access }) =>
    access.requireConnection().ask({ method: 'GET', path: `${CHANGES_PATH}/${planId}` }, changeSchema),

  async 'billing.checkout'(body, { access, ports, plans }) {
    if (!access.connection) throw new PipbookError('expired', 'User not authenticated')
    const order = await askForOrder(access, { method: 'POST', path: ORDERS_PATH, body })
    if (order.status === 'success') await plans.fetch()
    return open(ports, order)
  },

  'billing.reopen': async ({ reference }, { access, ports }) => open(ports, await lookUp(access, reference)),

  async 'billing.order'({ reference }, { access, plans }) {
    const order = await lookUp(access, reference)
    // The notice of it needs a socket, which a proxy may not carry.
    if (order.status === 'success') await plans.fetch()
    return order
  },

  async 'billing.cancel'(_, { access, plans }) {
    await access.requireConnection().call({ method: 'DELETE', path: SUBSCRIPTION_PATH, patience: PATIENCE })
    await plans.fetch()
  },
}
