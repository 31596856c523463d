import { expect, test } from './app.ts'
import { elsewhere } from './journalFile.ts'
import {
  button,
  card,
  EURUSD,
  expectNote,
  field,
  fill,
  goTo,
  recordTrade,
  select,
  tradeRows,
} from './steps.ts'

const livePnl = (page) => page.getByRole('status', { name: 'Calculated P&L' })
const question = (page) => page.getByRole('group', { name: 'Before you save' })

test('Quick Entry checks its fields, prices the trade as it is typed, and saves it', async ({
  app: { page },
}) => {
  await page.getByRole('button', { name: 'Record a trade' }).click()
  await button(page, 'Save Trade').click()
  await expect(
    page.getByText('Please fill in symbol, entry price, position size, and risk amount.'),
  ).toBeVisible()

  await fill(page, {
    Symbol: 'eurusd',
    'Position Size': '1',
    'Entry Price': '1,0850',
    'Stop Loss': '1,09',
    'Take Profit': 'soon',
  })
  await expect(page.getByText("a long trade's stop goes below its entry")).toBeVisible()
  await expect(page.getByText('Please enter a valid number')).toBeVisible()
  await fill(page, {
    'Stop Loss': '1,0825',
    'Take Profit': '',
    'Exit Price': '1,0900',
    Rationale: '<b>Retest</b>',
  })
  await button(page, 'Use $250.00, the loss at the stop').click()
  await page.getByText('Disciplined').click()
  await expect(livePnl(page)).toHaveText('+$500.00')
  await expect(page.getByRole('status', { name: 'R-Multiple' })).toHaveText('+2.00R')

  await button(page, 'Save Trade').click()
  await expect(page.getByText('Your trade has been successfully saved to your journal.')).toBeVisible()
  await goTo(page, 'Trades')
  await expect(tradeRows(page)).toHaveText([/EURUSD.*LONG.*WIN\+\$500\.00\+2\.00R/])
  await expect(card(page, 'Win Rate')).toHaveText('Win Rate100.0%1 won, 0 lost')
  await button(page, 'Edit EURUSD').click()
  await expectNote(field(page, 'Rationale'), '<b>Retest</b>')
  await expect(page.getByRole('radio', { name: 'Disciplined' })).toBeChecked()
})

test('a cross pair asks for its rate, an unknown symbol for its contract, and a euro account converts', async ({
  app: { page },
}) => {
  await goTo(page, 'Journal')
  await page.getByText('SHORT').click()
  await fill(page, {
    Symbol: 'GBPJPY',
    'Position Size': '0,5',
    'Entry Price': '190',
    'Exit Price': '189,500',
    'USDJPY rate': '150',
  })
  await expect(livePnl(page)).toHaveText('+$166.67')

  await fill(page, { Symbol: 'COCOA', 'Contract size': '10' })
  await expect(livePnl(page)).toHaveText('+$2.50')

  await button(page, 'Clear').click()
  await select(page, 'Account currency', 'EUR')
  await fill(page, { ...EURUSD, 'Exit Price': '1.09' })
  await expect(livePnl(page)).toHaveText('+€458.72')
})

test('an outcome with no amount counts as a win and adds no money', async ({ app: { page } }) => {
  await goTo(page, 'Journal')
  await select(page, 'Outcome', 'WIN')
  await recordTrade(page, EURUSD)
  await goTo(page, 'Dashboard')
  await expect(card(page, 'Win Rate')).toContainText('100.0%')
  await expect(card(page, 'Total P&L')).toContainText('$0.00')
})

test('saved trades, a half-typed one and an unsaved edit all outlive a restart, and Cancel can be undone', async ({
  app,
}) => {
  await recordTrade(app.page, { ...EURUSD, 'Exit Price': '1.09' })
  await fill(app.page, { Symbol: 'GBPUSD', Rationale: 'Half a thought' })
  await goTo(app.page, 'Trades')
  await button(app.page, 'Edit EURUSD').click()
  await fill(app.page, { Rationale: 'Not saved yet' })

  const page = await app.restart()
  await expect(card(page, 'Total P&L')).toContainText('+$500.00')
  await goTo(page, 'Journal')
  await expectNote(field(page, 'Rationale'), 'Half a thought')
  await goTo(page, 'Trades')
  await button(page, 'Edit EURUSD').click()
  await expectNote(field(page, 'Rationale'), 'Not saved yet')
  await button(page, 'Cancel').click()
  await button(page, 'Undo').click()
  await expectNote(field(page, 'Rationale'), 'Not saved yet')
})

test('the keyboard never saves by accident, a rate goes with its pair, and Clear can be undone', async ({
  app: { page },
}) => {
  await goTo(page, 'Journal')
  await fill(page, {
    ...EURUSD,
    Symbol: '',
    'Entry Price': '190',
    'Exit Price': '190.5',
    Rationale: 'Keep me',
  })
  await field(page, 'Symbol').pressSequentially('gbpj')
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['GBPJPY'])
  await page.keyboard.press('Enter')
  await expect(field(page, 'Symbol')).toHaveValue('GBPJPY')
  await fill(page, { 'USDJPY rate': '150' })
  await select(page, 'Account currency', 'EUR')
  await expect(field(page, 'EURJPY rate')).toHaveValue('')

  await button(page, 'Clear').click()
  await button(page, 'Undo').click()
  await expectNote(field(page, 'Rationale'), 'Keep me')
  await select(page, 'Account currency', 'USD')
  await fill(page, {
    Symbol: 'US30',
    'Entry Price': '42,100',
    'Exit Price': '42,250',
    Opened: '2062-01-01T10:00',
  })
  await expect(livePnl(page)).toHaveText('+$150.00')
  await expect(page.getByText('This is in the future')).toBeVisible()
})

test('an unsaved note survives a part-close, and Ctrl+Z never reaches an edit on another screen', async ({
  app: { page },
}) => {
  await recordTrade(page, EURUSD)
  await goTo(page, 'Trades')
  await button(page, 'Edit EURUSD').click()
  await fill(page, { Rationale: 'Not saved yet' })
  await page.keyboard.press('Escape')
  await expect(button(page, 'Edit EURUSD')).toBeFocused()
  await button(page, 'Close EURUSD').click()
  await fill(page, { 'Exit Price': '1.09', 'Lots closed': '0.4' })
  await button(page, 'Close Trade').click()
  await expect(tradeRows(page)).toHaveText([/\+\$200\.00/])
  await button(page, 'Edit EURUSD').click()
  await button(page, 'Save Changes').click()
  await expect(page.getByText('Trade Updated')).toBeVisible()

  for (const [screen, heading] of Object.entries({ Dashboard: 'Welcome back', Trades: 'Trading History' })) {
    await goTo(page, screen)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading)
    await page.keyboard.press('ControlOrMeta+z')
  }
  await page.reload()
  await expect(tradeRows(page)).toHaveText([/\+\$200\.00/])
  await button(page, 'Edit EURUSD').click()
  await expectNote(field(page, 'Rationale'), 'Not saved yet')
})

test('a net against its outcome, and a rate that is ten times off, are asked about before saving', async ({
  app: { page },
}) => {
  await goTo(page, 'Journal')
  await select(page, 'Outcome', 'LOSS')
  await fill(page, { ...EURUSD, 'Net P&L': '100' })
  await button(page, 'Save Trade').click()
  await expect(question(page)).toContainText('You chose LOSS, but a net of +$100.00 is a win.')
  await button(page, 'Save as a loss of -$100.00').click()
  await expect(field(page, 'Entry Price')).toHaveValue('')

  await fill(page, {
    ...EURUSD,
    Symbol: 'GBPJPY',
    'Entry Price': '190',
    'Exit Price': '190.3',
    'USDJPY rate': '15',
  })
  await page.keyboard.press('ControlOrMeta+Enter')
  await expect(question(page)).toContainText('Is USDJPY really at 15?')
  await fill(page, { 'USDJPY rate': '150' })
  await expect(question(page)).toBeHidden()
  await page.keyboard.press('ControlOrMeta+Enter')
  await expect(field(page, 'Entry Price')).toHaveValue('')
  await goTo(page, 'Trades')
  await expect(tradeRows(page)).toHaveText([/GBPJPY.*WIN\+\$200\.00/, /EURUSD.*LOSS-\$100\.00/])
})

test('a closed trade stays closed when its size is corrected', async ({ app: { page } }) => {
  await recordTrade(page, { ...EURUSD, 'Position Size': '0.05', 'Exit Price': '1.09' })
  await goTo(page, 'Trades')
  await button(page, 'Edit EURUSD').click()
  await fill(page, { 'Position Size': '0.5' })
  await button(page, 'Save Changes').click()
  await expect(tradeRows(page)).toHaveText([/0\.50.*WIN\+\$250\.00/])
})

test("a new trade starts on the trader's account, or on the one in view", async ({ app }) => {
  const { page } = app
  const create = (name, currency) => elsewhere(app, (call) => call('accounts.create', { name, currency }))
  await create('Euros', 'EUR')
  await goTo(page, 'Journal')
  await expect(field(page, 'Risk Amount (EUR)')).toBeVisible()
  await create('Pounds', 'GBP')
  await goTo(page, 'Trades')
  await page.getByRole('banner').getByRole('button', { name: 'Showing:' }).click()
  await page.getByRole('button', { name: 'Only Pounds' }).click()
  await goTo(page, 'Journal')
  await expect(field(page, 'Risk Amount (GBP)')).toBeVisible()
})
