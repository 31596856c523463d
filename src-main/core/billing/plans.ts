import {
  BILLING_PATH,
  billingSchema,
  OFFER_PATH,
  offerSchema,
  type Billing,
} from '../../../src-shared/billing/protocol.ts'
import { PipbookError } from '../../../src-shared/errors.ts'
import type { Entitlement } from '../../../src-shared/plans/plans.ts'
import type { Access } from '../session/access.ts'
import { readAnswer } from '../session/serverCall.ts'
import { keepState, readState } from '../sync/state.ts'

const NOTHING_BOUGHT = { paid: [], renewing: null, cancelling: false, payments: [] }
const FREE: Entitlement = { defaultPlan: 'free', paid: [] }

/** The open journal's plan. It is remembered, so that it holds offline until it expires. */
export class Plans {
  #access: Access
  #onChange: () => void
  #closing = new AbortController()
  #turn: Promise<unknown> = Promise.resolve()

  constructor(access: Access, onChange: () => void) {
    this.#access = access
    this.#onChange = onChange
  }

  async remembered(): Promise<Billing | undefined> {
    const { db } = await this.#access.holdings.journals.open()
    return readState(db, 'plan', billingSchema)
  }

  /** Requests take turns, so that an old answer cannot replace a newer one. */
  fetch(): Promise<Billing> {
    const { connection, holdings } = this.#access
    const file = holdings.journals.fileOf()
    const call = { method: 'GET', patience: 8000, signal: this.#closing.signal } as const
    const fetching = this.#turn.then(async () => {
      const billing = connection
        ? readAnswer(await connection.call({ ...call, path: BILLING_PATH }), billingSchema)
        : {
            ...readAnswer(await this.#access.call({ ...call, path: OFFER_PATH }), offerSchema),
            ...NOTHING_BOUGHT,
          }
      const { db } = await holdings.journals.openFile(file)
      if (keepState(db, 'plan', billing)) this.#onChange()
      return billing
    })
    this.#turn = fetching.catch(() => undefined)
    return fetching
  }

  /** It waits for the server only if it has never heard from it. */
  async entitlement(): Promise<Entitlement> {
    const copy = await this.remembered()
    const fresh = this.fetch().catch((error: unknown) => {
      // Billing says why, when the trader opens it.
      if (!(error instanceof PipbookError)) this.#access.holdings.ports.logError(error)
      return FREE
    })
    const { defaultPlan, paid } = copy ?? (await fresh)
    return { defaultPlan, paid }
  }

  async close(): Promise<void> {
    this.#closing.abort()
    await this.#turn
  }
}
