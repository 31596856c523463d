import { sheet } from '../support/reading.ts'
import { expect, test } from './app.ts'
import {
  button,
  card,
  confirmImport,
  dialog,
  expectNote,
  field,
  fill,
  goTo,
  importFile,
  pickFile,
  tradeRows,
} from './steps.ts'

const log = (rows) =>
  sheet(`Date,Pair,Side,Lots,Entry,Exit,P/L (USD) / 2026-03-02,EURUSD,Buy,0.5,1.085,1.089,200 / ${rows}`)

test('a corrected sheet changes its trades in place, asks about a row that has gone, and can be undone', async ({
  app: { page },
}) => {
  await importFile(
    page,
    log('2026-03-03,GBPUSD,Sell,0.3,1.271,1.274,-90 / 2026-03-04,USDJPY,Sell,0.4,151.2,150.7,130'),
  )
  await goTo(page, 'Trades')
  await button(page, 'Edit GBPUSD').click()
  await fill(page, { Rationale: 'Too early' })
  await button(page, 'Save Changes').click()

  await pickFile(page, log('2026-03-05,GBPUSD,Sell,0.2,1.271,1.274,-60'))
  await expect(dialog(page)).toContainText('2026-03-04 USDJPY sell 0.4, 130')
  await page.getByRole('radio', { name: 'Move to Trash' }).check()
  await expect(dialog(page)).toContainText('New0Updated1Already here11 trade to Trash')
  await confirmImport(page)
  await expect(tradeRows(page)).toHaveCount(2)
  await expect(tradeRows(page).first()).toContainText('-$60.00')
  await button(page, 'Edit GBPUSD').click()
  await expectNote(field(page, 'Rationale'), 'Too early')
  await page.keyboard.press('Escape')

  await goTo(page, 'Imports')
  await button(page, 'Undo Import').first().click()
  await expect(dialog(page)).toContainText('puts 2 trades that it changed back as they were')
  await button(page, 'Undo Its Changes').click()
  await goTo(page, 'Dashboard')
  await expect(card(page, 'Total P&L')).toContainText('+$240.00')
})
