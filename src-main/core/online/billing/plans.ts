import {
  BILLING_PATH,
  billingSchema,
  OFFER_PATH,
  offerSchema,
  type Billing,
} from '#shared/online/billing/protocol.ts'
import type { HeldPlan } from '#shared/online/billing/calls.ts'
import { explainAndLog } from '../../platform/ports/failures.ts'
import type { OnlineContext } from '../session/access.ts'
import { keepState, readState } from '../../platform/storage/localState.ts'
import { RequestQueue } from '../session/requestQueue.ts'

const NOTHING_BOUGHT = { paid: [], renewing: null, next: null, cancelling: false, payments: [] }
const FREE: HeldPlan = { defaultPlan: 'free', paid: [], next: null }

/** The open journal's plan. It is remembered, so that it holds offline until it expires. */
export class Plans {
  #context: OnlineContext
  #queue: RequestQueue

  constructor(context: OnlineContext) {
    this.#context = context
    this.#queue = new RequestQueue(context.journals)
  }

  async remembered(): Promise<Billing | undefined> {
    const { db } = await this.#context.journals.open()
    return readState(db, 'plan', billingSchema)
  }

  fetch(): Promise<Billing> {
    const { access, emit } = this.#context
    const { connection } = access
    return this.#queue.add(async ({ db }, signal) => {
      const call = { method: 'GET', patience: 8000, signal } as const
      const billing = connection
        ? await connection.ask({ ...call, path: BILLING_PATH }, billingSchema)
        : { ...(await access.ask({ ...call, path: OFFER_PATH }, offerSchema)), ...NOTHING_BOUGHT }
      if (keepState(db, 'plan', billing)) emit({ type: 'changed', kinds: ['plan'] })
      return billing
    })
  }

  /** It waits for the server only if it has never heard from it. */
  async entitlement(): Promise<HeldPlan> {
    const copy = await this.remembered()
    const fresh = this.fetch().catch((error: unknown) => {
      // Billing says why, when the trader opens it.
      explainAndLog(error, this.#context.ports)
      return FREE
    })
    const { defaultPlan, paid, next } = copy ?? (await fresh)
    return { defaultPlan, paid, next }
  }

  close(): Promise<void> {
    return this.#queue.close()
  }
}
