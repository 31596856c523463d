import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import Sqlite from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { commandLine } from '../support/commandLine.ts'
import { projectRoot } from '../support/folders.ts'
import { testJournal } from '../support/journal.ts'

const HEADINGS = 'Ticket,Symbol,Type,Lots,Open Time,Close Time,Profit,Setup'
const sheet = (...rows) => [HEADINGS, ...rows].join('\n')
const FILES = {
  'own.csv': sheet(
    '1,GOLD,buy,0.10,2026-03-02 10:00,2026-03-02 11:00,200.10,"Pullback, deep"',
    '2,XAUUSDm,buy,0.50,2026-03-02 12:30,2026-03-02 13:00,-50.25,Breakout',
    '3,XAUUSD,sell,0.05,2026-04-01 10:00,2026-04-01 11:00,-30.00,Breakout',
    '4,EURUSD,buy,1.00,2026-04-02 10:00,2026-04-02 11:00,75.00,',
  ),
  'demo.csv': sheet('11,XAUUSD,buy,1.00,2026-03-03 10:00,2026-03-03 11:00,499.22,'),
  'basket.csv': sheet(
    '21,EURUSD,sell,1.00,2026-05-04 10:00,2026-05-04 11:00,10.00,',
    '22,EURUSD,sell,1.00,2026-05-04 10:30,2026-05-04 11:00,-25.50,',
  ),
  'later.csv': sheet('5,EURUSD,buy,1.00,2026-05-04 10:00,2026-05-04 11:00,5.15,'),
}

async function twoAccounts() {
  const command = commandLine(FILES)
  await command.json('import', 'own.csv', '--account', 'Own', '--currency', 'USD')
  await command.json('import', 'demo.csv', '--account', 'Practice', '--currency', 'USD')
  const { call } = testJournal(join(command.folder, 'data'))
  const { id } = (await call('accounts.list', {})).find(({ name }) => name === 'Practice')
  await call('accounts.update', { id, kind: 'demo' })
  await call('ownFields.create', { name: 'Slept well', type: 'yesNo' })
  const nets = async (...args) =>
    (await command.json('query', ...args)).rows.map(({ group, trades, netPnl }) => [...group, trades, netPnl])
  return { ...command, nets }
}

test('a query filters and groups by any field, and leaves a demo out unless it is named', async () => {
  const { json, run, nets } = await twoAccounts()
  expect(await json('query')).toMatchObject({
    rows: [{ group: [], currency: 'USD', trades: 4, wins: 2, losses: 2, netPnl: 194.85 }],
    accountsLeftOut: ['Practice'],
  })
  expect(await nets('--where', 'symbol=gold,XAGUSD', '--by', 'symbol,side')).toEqual([
    ['XAUUSD', 'LONG', 2, 149.85],
    ['XAUUSD', 'SHORT', 1, -30],
  ])
  expect(await nets('--where', 'lots>=0.1', '--where', 'setup!=breakout')).toEqual([[2, 275.1]])
  expect(await nets('--where', 'setup=Pullback, deep')).toEqual([[1, 200.1]])
  expect(await nets('--where', 'setup=')).toEqual([[1, 75]])
  expect(await nets('--where', 'date>2026-04-01')).toEqual([[1, 75]])
  expect(await nets('--where', 'date=..2026-04-01', '--by', 'date:month')).toEqual([
    ['2026-03', 2, 149.85],
    ['2026-04', 1, -30],
  ])
  expect(await nets('--where', 'account=practice', '--by', 'account')).toEqual([['Practice', 1, 499.22]])
  expect(await nets('--where', 'account!=Own')).toEqual([])
  expect((await run('query', '--by', 'side')).stdout).toMatch(
    /Short +1 +0 +1 +0\.0% +-\$30\.00.*\nLeaves out 1 demo/,
  )
})

test('a query counts a basket as its positions, or as one idea', async () => {
  const { json } = commandLine(FILES)
  await json('import', 'basket.csv', '--account', 'Own', '--currency', 'USD')
  expect((await json('query')).rows).toMatchObject([{ trades: 2, wins: 1, netPnl: -15.5 }])
  expect((await json('query', '--count', 'ideas')).rows).toMatchObject([
    { trades: 1, wins: 0, netPnl: -15.5 },
  ])
})

test('pips name their market, and a total that is not known is not zero', async () => {
  const { json, run } = commandLine({
    'priced.csv': [
      'Ticket,Symbol,Type,Lots,Open Time,Open Price,Close Time,Close Price,Profit',
      '1,EURUSD,buy,1.00,2026-03-02 10:00,1.08000,2026-03-02 11:00,1.08200,200',
      '2,XAUUSD,buy,1.00,2026-03-02 10:00,2900.00,2026-03-02 11:00,2899.00,-100',
    ].join('\n'),
  })
  await json('import', 'priced.csv', '--account', 'Own', '--currency', 'USD')
  const { stdout } = await run('query', '--by', 'side', '--unit', 'pips')
  expect(stdout).toMatch(/Forex +Long +1 .*\+20\.0 pips/)
  expect(stdout).toMatch(/XAUUSD +Long +1 .*-10\.0 pips/)
  expect((await json('query', '--unit', 'r')).rows).toMatchObject([{ trades: 2, covered: 0, total: null }])
})

test('a wrong field or value is refused with the right ones, which `fields` lists too', async () => {
  const { json, run } = await twoAccounts()
  const refusals = {
    '--where symbl=gold': /no field named "symbl".* symbol, side/,
    '--by sesion': /no field named "sesion".* session/,
    '--where side=up': /no value "up".* LONG, SHORT/,
    '--where setup=Breakot': /no value "Breakot".* Breakout/,
    '--where symbol=EURUSX': /no value "EURUSX".* EURUSD, XAUUSD/,
    '--where account=Other': /no value "Other".* Own, Practice/,
    '--where lots>=big': /takes a number/,
    '--where date=2026-02-30': /takes a day or a period.* lastQuarter/,
    '--where lots': /not a condition/,
    '--by side,setup,symbol': /one field or two/,
  }
  for (const [args, message] of Object.entries(refusals))
    expect(await run('query', '--json', ...args.split(' '))).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    })
  const { fields } = await json('fields')
  expect(fields.find(({ id }) => id === 'setup').values).toContainEqual({
    value: 'Breakout',
    label: 'Breakout',
    count: 2,
  })
  expect(fields.map(({ label }) => label)).toContain('Slept well')
})

test('an MCP client gets the read-only tools, sees new trades, and changes nothing', async () => {
  const { folder, json } = await twoAccounts()
  const client = new Client({ name: 'test', version: '1' })
  const args = [join(projectRoot, 'build', 'scripts', 'pipbook.mjs'), '--data', join(folder, 'data'), 'mcp']
  await client.connect(new StdioClientTransport({ command: process.execPath, args }))
  onTestFinished(() => client.close())
  const ask = (name, input = {}) => client.callTool({ name, arguments: input })
  const answer = async (name, input) => JSON.parse((await ask(name, input)).content[0].text)
  const db = new Sqlite(join(folder, 'data', 'journal.db'), { readonly: true })
  onTestFinished(() => db.close())
  const before = db.pragma('data_version', { simple: true })

  const { tools } = await client.listTools()
  // prettier-ignore
  expect(tools.map(({ name }) => name).sort()).toEqual([
    'accounts', 'breakdown', 'fields', 'findings', 'get_trade', 'list_trades', 'query', 'search_notes', 'statistics',
    'week_notes', 'what_if',
  ])
  expect(tools.filter(({ annotations }) => annotations.readOnlyHint !== true)).toEqual([])

  expect(await answer('statistics')).toMatchObject({
    net: '+$194.85',
    covers: { leavesOut: '1 demo account' },
  })
  expect((await answer('query', { where: ['symbol=gold'], by: ['side'] })).rows).toMatchObject([
    { group: ['LONG'], trades: 2, netPnl: '+$149.85' },
    { group: ['SHORT'], trades: 1, netPnl: '-$30.00' },
  ])
  const [worst] = (await answer('list_trades', { order: 'worst', count: 1 })).trades
  expect(await answer('get_trade', { ref: worst.ref })).toMatchObject({ net: '-$50.25' })
  const rule = { kind: 'skip', by: 'weekday', value: 'Wednesday' }
  expect(await answer('what_if', { rule })).toMatchObject({ withRule: { net: '+$224.85' } })
  expect(await answer('fields', { valuesOf: 'side' })).toMatchObject({ values: ['LONG', 'SHORT'] })

  const refusal = await ask('query', { by: ['Slept well'] })
  expect(refusal).toMatchObject({
    isError: true,
    content: [{ text: expect.stringMatching(/fields are: symbol/) }],
  })
  expect(JSON.stringify([refusal.content[0].text.split('are:')[1], await answer('fields')])).not.toMatch(
    /slept/i,
  )
  expect(await ask('statistics', { filter: { symbl: 'gold' } })).toMatchObject({ isError: true })
  expect(await ask('draft_trade', { symbol: 'EURUSD', side: 'LONG' })).toMatchObject({ isError: true })
  expect(db.pragma('data_version', { simple: true })).toBe(before)

  await json('import', 'later.csv', '--account', 'Own')
  expect((await answer('query')).rows).toMatchObject([{ trades: 5, netPnl: '+$200.00' }])
})
