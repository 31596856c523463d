import type { CandleAnswer, CandleRequest } from '#shared/sources/brokers/candles.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import { countAttempt } from '../auth/attempts.ts'
import type { Context } from '../context/context.ts'
import type { LinkRow } from '../database/tables/brokers.ts'
import { Refusal } from '../http/refusal.ts'
import { adviceFor } from './advice.ts'
import { linksOf } from './links.ts'
import { readCandles } from './metaapi/candles.ts'
import { readAccount } from './metaapi/provisioning.ts'
import { MetaApiError } from './metaapi/request.ts'
import { Terminal } from './metaapi/terminal.ts'
import { noSuchLink } from './requests.ts'

const INSTEAD = "Use Pipbook's exporter or a bar file instead."

/** MetaApi's SDK says that MT5 on G2 has no candles, but not how it fails: it may refuse, or time out. */
function explainMissing({ platform }: LinkRow, error: unknown): never {
  if (!(error instanceof MetaApiError) || [401, 402, 429].includes(error.status)) throw error
  const what =
    error.isPassing && error.status !== 501
      ? 'MetaApi sent no candles. Try again in a few minutes.'
      : 'MetaApi gives no candles for this account.'
  const why = platform === 'mt5' ? ' Some MT5 accounts have none there.' : ''
  throw new Refusal(409, 'no-candles', `${what}${why} ${INSTEAD}`)
}

async function askMetaApi(context: Context, link: LinkRow, wanted: CandleRequest): Promise<CandleAnswer> {
  const { tradedAt } = wanted
  const isUp = link.status === 'connected' && link.deployed_at !== null
  const account = isUp && link.remote_id ? await readAccount(context, link.remote_id) : undefined
  // MetaApi bills each start as six hours, so a request for candles never starts an account.
  if (account?.state !== 'DEPLOYED' || account.connectionStatus !== 'CONNECTED')
    throw new Refusal(
      409,
      'not-running',
      'MetaApi is not running this account now. Sync it under Connect Account, which starts it, and try again.',
    )

  // A symbol with no data can hang an MT5 terminal. The journal is the client's to write, so the broker is asked.
  const terminal = new Terminal(context, account)
  const deals = await terminal.deals(tradedAt - DAY, tradedAt + DAY)
  // An MT4 statement prints symbols in small letters, so the deal's own spelling is used.
  const symbol = deals.find((deal) => deal.symbol?.toUpperCase() === wanted.symbol.toUpperCase())?.symbol
  if (!symbol)
    throw new Refusal(409, 'not-traded', `The broker shows no deal in that symbol at that time. ${INSTEAD}`)

  const explain = (error: unknown) => explainMissing(link, error)
  const point = link.platform === 'mt5' ? await terminal.point(symbol).catch(explain) : undefined
  const to = Math.min(wanted.to, context.now())
  return readCandles(context, account, { ...wanted, symbol, to }, point).catch(explain)
}

/** The candles pass through, and are not stored. */
export async function candlesOf(
  context: Context,
  user: string,
  id: string,
  wanted: CandleRequest,
): Promise<CandleAnswer> {
  const link = (await linksOf(context.db.query, user)).find((one) => one.id === id)
  if (!link) throw noSuchLink()
  await countAttempt(context, 'brokerCandles', user)
  return askMetaApi(context, link, wanted).catch((error: unknown) => {
    if (!(error instanceof MetaApiError)) throw error
    const isPassing = error.isPassing || error.status === 401
    throw new Refusal(
      409,
      'no-candles',
      isPassing ? adviceFor(error).message : `MetaApi refused the request. ${INSTEAD}`,
    )
  })
}
