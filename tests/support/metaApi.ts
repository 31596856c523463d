// A stand-in for MetaApi's provisioning, client and market data hosts, on loopback. It refuses whatever the real one is known to.
import { randomUUID } from 'node:crypto'
import Fastify from 'fastify'
import { asMetaApi } from './metaApiDeals.ts'

const TOKEN = 'metaapi-token-of-the-operator'
const ACCOUNTS = '/users/current/accounts'
const REGIONS = ['vint-hill', 'london']
export const INVESTOR = 'Only-Looks-7391'
export const MASTER = 'Can-Trade-4457'

/** What is not known of the real service, and how slow it is. A test changes any of these in `ways`. */
const USUAL_WAYS = {
  /** How many times a creation answers 202, and where it puts its delay: `seconds`, `date` or `body`. */
  accepted: 1,
  retryAfter: 'seconds',
  delaySeconds: 60,
  createdState: 'DEPLOYED',
  /** A `transaction-id` whose account is made then counts as new. */
  forgetsTransactions: false,
  /** How many looks it takes for a change of state to happen. */
  looks: 2,
  commandStatus: 204,
  detailsAsObject: false,
  numericIds: false,
  newestFirst: false,
  reportsInvestorMode: true,
  mt4Parts: 'tickets',
  /** Every other call first answers 202, and is carried out only when it is repeated. */
  putsCallsOff: false,
  /** For this long after it is first asked, a terminal lists only its newest deals, and does not say so. */
  historySeconds: 0,
  /** What MT5 on G2 does when asked for candles: `given`, `refused`, `empty` or `timeout`. */
  mt5Candles: 'given',
  includesStartTime: true,
}

function refuse(reply, status, error, more = {}) {
  return reply.code(status).send({ id: 1, error, message: error, ...more })
}

export async function startMetaApi(changedWays = {}, now = Date.now) {
  const app = Fastify({ forceCloseConnections: true })
  const ways = { ...USUAL_WAYS, ...changedWays }
  const accounts = new Map()
  const transactions = new Map()
  const logins = new Map()
  const faults = []
  const putOff = new Set()
  /** Each is `METHOD path`, with the ids taken out. */
  const requests = []
  const bill = { added: 0, starts: 0, failedLogins: 0 }

  const keyOf = ({ platform, login, server }) => `${platform} ${login} ${server.toLowerCase()}`
  const details = (code, more) => ({ details: more || ways.detailsAsObject ? { code, ...more } : code })
  const isRunning = ({ state }) => ['DEPLOYED', 'DEPLOYING'].includes(state)

  function askToRepeat(reply) {
    const at = new Date(now() + ways.delaySeconds * 1000)
    const header = { seconds: String(ways.delaySeconds), date: at.toUTCString() }[ways.retryAfter]
    if (header) reply.header('retry-after', header)
    const more = header ? {} : { metadata: { recommendedRetryTime: at.toISOString() } }
    return refuse(reply, 202, 'AcceptedError', more)
  }

  function become(account, passing, state) {
    Object.assign(account, { state: passing, next: state, looksLeft: ways.looks })
    if (ways.looks === 0) look(account)
  }
  function look(account) {
    if (account?.next && account.looksLeft-- <= 0)
      Object.assign(account, { state: account.next, next: undefined })
    if (account?.state === 'DELETED') accounts.delete(account._id)
    return accounts.get(account?._id)
  }
  function start(account) {
    bill.starts += 1
    account.passwordInUse = account.password
    become(account, 'DEPLOYING', 'DEPLOYED')
  }
  function connectionOf(account) {
    if (account.state !== 'DEPLOYED') return 'DISCONNECTED'
    const { investor, master, isClosed } = logins.get(keyOf(account))
    return !isClosed && [investor, master].includes(account.passwordInUse)
      ? 'CONNECTED'
      : 'DISCONNECTED_FROM_BROKER'
  }
  function shown(account) {
    const { _id, name, state, region, login, server, type, reliability, platform } = account
    const version = Number(platform.at(-1))
    return {
      _id,
      name,
      state,
      region,
      login,
      server,
      type,
      reliability,
      version,
      connectionStatus: connectionOf(account),
    }
  }

  /** The broker's objection to a login, if it has one. */
  function objection({ platform, login, server, password, resourceSlots = 1 }) {
    const held = logins.get(keyOf({ platform, login, server }))
    const servers = [...new Set([...logins.values()].map(({ history }) => history.server))]
    if (!servers.some((name) => name.toLowerCase() === server.toLowerCase()))
      return details(
        'E_SRV_NOT_FOUND',
        ways.bareServerError ? undefined : { serversByBrokers: { Example: servers } },
      )
    if (!held || ![held.investor, held.master].includes(password)) return details('E_AUTH')
    if (held.refusal) return details(held.refusal)
    if (held.slots > resourceSlots)
      return details('E_RESOURCE_SLOTS', { recommendedResourceSlots: held.slots })
  }

  function finish(transaction) {
    const { body } = transaction
    transaction.refusal = objection(body)
    if (transaction.refusal) return void (bill.failedLogins += 1)
    const account = { ...body, _id: randomUUID(), region: body.region ?? REGIONS[0], state: 'UNDEPLOYED' }
    accounts.set(account._id, account)
    bill.added += 1
    if (ways.createdState === 'DEPLOYED') start(account)
    transaction.made = { id: account._id, state: ways.createdState }
  }

  app.addHook('onRequest', async (request, reply) => {
    if (request.headers['auth-token'] !== TOKEN || request.headers.authorization)
      return refuse(reply, 401, 'UnauthorizedError')
  })
  app.addHook('preHandler', async (request, reply) => {
    const line = `${request.method} ${request.url.replace(ACCOUNTS, '').replace(/\/[\da-f]{8}-[\da-f-]{27}/, '/ID')}`
    requests.push(line)
    if (ways.putsCallsOff && line !== 'POST /provisioning' && !putOff.delete(line)) {
      putOff.add(line)
      return askToRepeat(reply)
    }
    const fault = faults.find(({ match, times }) => times > 0 && match.test(line))
    if (!fault) return
    fault.times -= 1
    fault.meanwhile?.()
    await fault.until
    if (fault.loseAnswer) request.losesAnswer = true
    else if (fault.status)
      return reply
        .code(fault.status)
        .headers(fault.headers ?? {})
        .send(fault.body ?? '<html>Bad Gateway</html>')
  })
  app.addHook('onSend', async (request) => void (request.losesAnswer && request.raw.socket.destroy()))

  app.post(`/provisioning${ACCOUNTS}`, async ({ headers, body }, reply) => {
    const id = headers['transaction-id']
    const isValid =
      /^\w{32}$/.test(id ?? '') &&
      ['name', 'server', 'password'].every((field) => typeof body[field] === 'string' && body[field]) &&
      typeof body.magic === 'number' &&
      ['mt4', 'mt5'].includes(body.platform) &&
      typeof body.login === 'string' &&
      /^\d+$/.test(body.login) &&
      [undefined, ...REGIONS].includes(body.region)
    if (!isValid) return refuse(reply, 400, 'ValidationError', { details: [{ message: 'Invalid body' }] })
    if (!transactions.has(id)) transactions.set(id, { body, waits: ways.accepted })
    const transaction = transactions.get(id)
    if (transaction.waits-- > 0) return askToRepeat(reply)
    if (!transaction.made && !transaction.refusal) finish(transaction)
    if (ways.forgetsTransactions) transactions.delete(id)
    if (transaction.made) return reply.code(201).send(transaction.made)
    return refuse(reply, 400, 'ValidationError', {
      ...transaction.refusal,
      message: `Rejected ${JSON.stringify(body)}`,
    })
  })

  app.get(`/provisioning${ACCOUNTS}`, async ({ query: { query = '' } }) =>
    [...accounts.values()]
      .filter(
        (one) => [one._id, one.name, one.server, one.login].some((text) => text.includes(query)) && look(one),
      )
      .map(shown),
  )

  function onAccount(method, path, answer) {
    app[method](`/provisioning${ACCOUNTS}/:id${path}`, async (request, reply) => {
      const account = accounts.get(request.params.id)
      if (!account || (method === 'get' && !look(account))) return refuse(reply, 404, 'NotFoundError')
      const result = answer(account, request, reply)
      return result ?? reply.code(ways.commandStatus).send(ways.commandStatus === 204 ? undefined : {})
    })
  }
  function deploy(account, _, reply) {
    const refusal = ways.refusesDeploy && objection(account)
    return refusal ? refuse(reply, 400, 'ValidationError', refusal) : start(account)
  }
  onAccount('get', '', shown)
  onAccount('post', '/deploy', (account, ...rest) =>
    isRunning(account) ? undefined : deploy(account, ...rest),
  )
  onAccount('post', '/redeploy', deploy)
  onAccount('post', '/undeploy', (account) =>
    isRunning(account) ? become(account, 'UNDEPLOYING', 'UNDEPLOYED') : undefined,
  )
  onAccount('delete', '', (account) =>
    become(account, 'DELETING', ways.failedDeletes-- > 0 ? 'DELETE_FAILED' : 'DELETED'),
  )
  onAccount('put', '', (account, { body }, reply) => {
    if (!body.name || !body.server || typeof body.magic !== 'number' || 'login' in body)
      return refuse(reply, 400, 'ValidationError')
    const refusal = objection({ ...account, password: body.password })
    if (refusal) return refuse(reply, 400, 'ValidationError', refusal)
    account.password = body.password
  })

  function withIds(item) {
    const ids = ['id', 'positionId', 'orderId'].filter((name) => item[name] !== undefined)
    return {
      ...item,
      ...Object.fromEntries(ids.map((name) => [name, (ways.numericIds ? Number : String)(item[name])])),
    }
  }
  function onTerminal(path, answer, host = 'client') {
    app.get(`/${host}/:region${ACCOUNTS}/:id${path}`, async (request, reply) => {
      const account = accounts.get(request.params.id)
      if (!account) return refuse(reply, 404, 'NotFoundError')
      if (account.region !== request.params.region || connectionOf(account) !== 'CONNECTED')
        return refuse(reply, 504, 'TimeoutError')
      const login = logins.get(keyOf(account))
      const terminal = login.terminal ?? asMetaApi(login.history, account.platform, ways)
      return answer({ ...terminal, login, account }, request, reply)
    })
  }
  onTerminal('/account-information', ({ login: { history, investor }, account, balance }) => {
    const isInvestor = account.passwordInUse === investor
    return {
      platform: account.platform,
      broker: history.company,
      server: history.server,
      login: Number(history.login),
      name: history.holder,
      currency: history.currency,
      balance,
      tradeAllowed: !isInvestor,
      ...(ways.reportsInvestorMode && { investorMode: isInvestor }),
      type: `ACCOUNT_TRADE_MODE_${history.demo ? 'DEMO' : 'REAL'}`,
      marginMode: `ACCOUNT_MARGIN_MODE_RETAIL_${history.netting ? 'NETTING' : 'HEDGING'}`,
    }
  })
  onTerminal('/positions', ({ positions }) => positions.map(withIds))
  onTerminal(
    '/history-deals/time/:start/:end',
    ({ deals, login, account }, { params: { start, end }, query }, reply) => {
      const [offset, limit] = [Number(query.offset ?? 0), Number(query.limit ?? 1000)]
      if (
        ![start, end].every((time) => /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(time)) ||
        !(offset >= 0 && limit >= 1 && limit <= 1000)
      )
        return refuse(reply, 400, 'ValidationError')
      account.firstAskedAt ??= now()
      const share = ways.historySeconds ? (now() - account.firstAskedAt) / 1000 / ways.historySeconds : 1
      const known = deals
        .toSorted((a, b) => a.time.localeCompare(b.time))
        .slice(Math.ceil(deals.length * Math.max(0, 1 - share)))
        .filter((deal) => deal.time >= start && deal.time < end && !login.withholds?.(deal))
      known.sort((a, b) => (ways.newestFirst ? -1 : 1) * a.time.localeCompare(b.time))
      return known.slice(offset, offset + limit).map(withIds)
    },
  )
  onTerminal('/symbols/:symbol/specification', ({ login }, { params: { symbol } }, reply) =>
    login.candles?.[symbol] ? { symbol, digits: 5, point: 0.00001 } : refuse(reply, 404, 'NotFoundError'),
  )
  onTerminal(
    '/historical-market-data/symbols/:symbol/timeframes/1m/candles',
    ({ login, account }, { params: { symbol }, query: { startTime, limit } }, reply) => {
      const way = account.platform === 'mt5' && account.type !== 'cloud-g1' ? ways.mt5Candles : 'given'
      if (way === 'empty') return []
      if (way === 'timeout') return refuse(reply, 504, 'TimeoutError')
      if (way === 'refused' || !(limit >= 1 && limit <= 1000) || !startTime?.endsWith('Z'))
        return refuse(reply, 400, 'ValidationError')
      const upTo = ({ time }) => time < startTime || (ways.includesStartTime && time === startTime)
      return login.candles?.[symbol]?.filter(upTo).slice(-limit) ?? refuse(reply, 504, 'TimeoutError')
    },
    'market',
  )

  const address = await app.listen({ host: '127.0.0.1', port: 0 })
  return {
    env: {
      METAAPI_TOKEN: TOKEN,
      METAAPI_PROVISIONING_URL: `${address}/provisioning`,
      METAAPI_CLIENT_URL: `${address}/client/{region}`,
      METAAPI_MARKET_DATA_URL: `${address}/market/{region}`,
    },
    ways,
    accounts,
    transactions,
    requests,
    bill,
    close: () => app.close(),
    states: () => [...accounts.values()].map(({ state, next }) => next ?? state),
    /** Opens an account at the broker. Change what it gives to move its history on. `form` connects it. */
    addLogin(platform, history, more = {}) {
      const { login, server } = history
      const form = { platform, accountNumber: login, brokerServer: server, investorPassword: INVESTOR }
      const held = { history, investor: INVESTOR, master: MASTER, form, ...more }
      logins.set(keyOf({ platform, login, server }), held)
      return held
    },
    /** The next requests that match get `status`, or are carried out with `loseAnswer`, or wait for `until` or `meanwhile`. */
    fail: (match, fault) => void faults.push({ match, times: 1, ...fault }),
    mend: () => void faults.splice(0),
    /** Creations end with nobody asking, as the real ones may. */
    finishCreations() {
      for (const one of transactions.values())
        if (!one.made && !one.refusal) finish(Object.assign(one, { waits: 0 }))
    },
  }
}
