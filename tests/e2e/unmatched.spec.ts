import { exit, history, position } from '../support/history.ts'
import { mt5Html } from '../support/mt5Report.ts'
import { expect, test } from './app.ts'
import { expectAccessible } from './axe.ts'
import {
  button,
  card,
  confirmImport,
  dialog,
  EURUSD,
  expectNote,
  goTo,
  importFile,
  openTrade,
  pickFile,
  recordTrade,
  select,
} from './steps.ts'

const report = history({
  positions: [
    position(10),
    position(20, {
      symbol: 'GBPUSD',
      openTime: '2026.03.05 09:00:00',
      exits: [exit({ time: '2026.03.05 10:00:00', profit: -120 })],
    }),
  ],
})
const SHEET = `Open Time,Close Time,Symbol,Side,Lots,Entry,Exit,Net,Notes
2026-03-02 10:01,2026-03-02 14:00,EURUSD,Buy,1,1.0856,1.09,440,Bought the retest
2026-03-04 09:00,2026-03-04 10:00,GBPUSD,Buy,2,1.27,1.269,-200,Wrong size and day
2026-03-03 09:00,2026-03-03 10:00,AUDUSD,Buy,1,0.65,0.651,100,On the demo
2026-03-03 11:00,2026-03-03 12:00,NZDUSD,Sell,1,0.6,0.6003,-30,By phone`

test('trades that the statement does not list wait in one list, to be matched, moved or counted', async ({
  app,
}) => {
  const { page } = app
  await recordTrade(page, { ...EURUSD, Symbol: 'USDCAD', 'Entry Price': '1.35' })
  await importFile(page, mt5Html(report))
  await pickFile(page, SHEET, 'sheet.csv')
  await select(page, 'Import into', 'Example-Live 5550001')
  await expect(dialog(page)).toContainText('Example-Live 5550001Account in USD')
  await confirmImport(page)
  const waiting = (symbol) => page.getByRole('article', { name: symbol })

  await goTo(page, 'Dashboard')
  await expect(card(page, 'Total P&L')).toContainText('+$380.00')
  await expect(page.getByText("3 trades are not on the broker's statement")).toBeVisible()
  await page.getByRole('link', { name: 'Unmatched Trades' }).click()
  await expect(page.getByRole('article')).toHaveCount(3)
  await expectAccessible(page, 'unmatched trades')

  await button(waiting('GBPUSD'), 'Match…').click()
  await button(dialog(page).getByRole('article').first(), 'Match').click()
  await expect(dialog(page)).toBeHidden()
  await button(waiting('AUDUSD'), 'Move to…').click()
  await page.getByRole('menuitem', { name: 'My account' }).click()
  await button(waiting('NZDUSD'), 'Count It').click()
  await expect(page.getByText('No unmatched trades')).toBeVisible()

  await goTo(page, 'Trades')
  await expect(card(page, 'Total P&L')).toContainText('+$450.00')
  await openTrade(page, 'EURUSD')
  await expectNote(page.getByRole('textbox', { name: 'Rationale' }), 'Bought the retest')
  await button(page, 'Part Them').click()
  await expectNote(page.getByRole('textbox', { name: 'Rationale' }), '')
  await goTo(page, 'Dashboard')
  await expect(page.getByText("1 trade is not on the broker's statement")).toBeVisible()
})
