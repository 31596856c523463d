import {
  linkListSchema,
  LINKS_PATH,
  linkSchema,
  type BrokerLink,
  type ConnectForm,
  type LinkList,
} from '#shared/sources/brokers/protocol.ts'
import { explainAndLog } from '../../platform/ports/failures.ts'
import type { OnlineContext } from '../../online/session/access.ts'
import { readAnswer, ServerRefusal, type ServerCall, isRefusal } from '../../online/session/serverCall.ts'
import type { Database } from '../../platform/storage/database.ts'
import { keepState } from '../../platform/storage/localState.ts'
import { InvestorPasswords } from './passwords.ts'
import { RequestQueue } from '../../online/session/requestQueue.ts'

interface Session {
  call(call: ServerCall): Promise<Uint8Array>
  db: Database
  passwords: InvestorPasswords
}

async function connect({ call, passwords }: Session, form: ConnectForm): Promise<BrokerLink> {
  const link = readAnswer(await call({ method: 'POST', path: LINKS_PATH, body: form }), linkSchema)
  await passwords.keep(link.id, form.investorPassword)
  return link
}

async function connectAgain(session: Session, link: BrokerLink): Promise<BrokerLink | null> {
  const { id, platform, accountNumber, brokerServer } = link
  const investorPassword = await session.passwords.read(id)
  return investorPassword
    ? connect(session, { platform, accountNumber, brokerServer, investorPassword })
    : null
}

/** Also drops the passwords that are of no more use, and sends again those that the server has lost. */
async function list(session: Session): Promise<LinkList> {
  const { call, db, passwords } = session
  const answer = await call({ method: 'GET', path: LINKS_PATH, patience: 8000 })
  const held = readAnswer(answer, linkListSchema)
  await passwords.keepOnly(
    held.links.flatMap(({ id, problem }) => (problem?.kind === 'password' ? [] : [id])),
  )
  const links: BrokerLink[] = []
  for (const link of held.links) {
    const resumed = link.needsPassword && (await connectAgain(session, link).catch(unlessRefused))
    links.push(resumed || link)
  }
  keepState(db, 'brokers', { ...held, links })
  return { ...held, links }
}

/** The link then goes on asking for its password, and the trader's own try is told why. */
function unlessRefused(error: unknown): null {
  if (error instanceof ServerRefusal) return null
  throw error
}

/** The signed-in trader's connected accounts. Requests take turns, so that an old list cannot drop a new password. */
export class BrokerLinks {
  #context: OnlineContext
  #queue: RequestQueue

  constructor(context: OnlineContext) {
    this.#context = context
    this.#queue = new RequestQueue(context.journals)
  }

  list(): Promise<LinkList> {
    return this.#inTurn(list)
  }

  connect(form: ConnectForm): Promise<BrokerLink> {
    return this.#inTurn((session) => connect(session, form))
  }

  retry(id: string): Promise<BrokerLink | null> {
    return this.#inTurn(async (session) => {
      const link = (await list(session)).links.find((one) => one.id === id)
      return link ? connectAgain(session, link) : null
    })
  }

  disconnect(id: string): Promise<void> {
    return this.#inTurn(async (session) => {
      await session.call({ method: 'DELETE', path: `${LINKS_PATH}/${id}` }).catch((error: unknown) => {
        // Another computer has done it already, or an earlier try whose answer was lost.
        if (!isRefusal(error, 404)) throw error
      })
      await session.passwords.forget(id)
    })
  }

  /** For when the trader's account is deleted, and its links with it. */
  forgetAll(): Promise<void> {
    return this.#inTurn(async ({ db, passwords }) => {
      await passwords.keepOnly([])
      keepState(db, 'brokers', null)
    })
  }

  /** The server says that something has changed, which matters here even with no screen open. */
  hear(kinds: string[] | undefined): void {
    if (!kinds?.includes('brokers') || !this.#context.access.connection) return
    // The next notice, or the screen, tries again.
    this.#inTurn(async (session) => session.passwords.isEmpty || list(session)).catch((error: unknown) =>
      explainAndLog(error, this.#context.ports),
    )
  }

  close(): Promise<void> {
    return this.#queue.close()
  }

  #inTurn<T>(work: (session: Session) => Promise<T>): Promise<T> {
    const connection = this.#context.access.requireConnection()
    return this.#queue.add(({ db }, signal) => {
      const passwords = new InvestorPasswords(this.#context.ports, db, connection.server)
      return work({ call: (call) => connection.call({ ...call, signal }), db, passwords })
    })
  }
}
