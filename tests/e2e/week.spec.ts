import { startModel } from '../support/model.ts'
import { standIn, test as base } from './services.ts'
import * as agreement from './week/agreement.ts'
import * as connected from './week/connected.ts'
import { purgeAndRestore } from './week/restoring.ts'
import { MENTOR, TRADER } from './week/texts.ts'
import * as trading from './week/trading.ts'

const test = base.extend({
  model: standIn(() => startModel('anthropic')),
  // Basic lets the mentor take part. The AI agent needs Premium, which the trader pays for.
  serverSettings: ({ flutterwave, model }, provide) =>
    provide({ ...flutterwave.env, ...model.env, DEFAULT_PLAN: 'basic' }),
})

test("a prop-firm trader's week is done by keyboard, and every total agrees to the cent", async ({
  app,
  server,
  register,
  model,
  atCheckout,
}) => {
  // It does the work of a dozen other tests.
  test.slow()
  const { page } = app
  const began = new Date()
  const [laptop, mentor] = [await register(TRADER), await register(MENTOR)]

  await test.step('sign in', () => connected.signIn(page))
  await test.step('import two years in three currencies', () => trading.importStatements(page))
  await test.step("set the firm's limits", () => trading.setLimits(page))
  await test.step('plan', () => trading.plan(page))
  await test.step('size in the companion', () => trading.sizeInCompanion(page))
  await test.step('record', () => trading.record(page))
  await test.step('close in two parts', () => trading.closeInParts(page))
  await test.step('review', () => trading.review(page))
  await test.step('reflect', () => trading.reflect(page))
  await test.step('work offline on two computers', () => connected.workOffline(page, laptop, server))
  await test.step('sync', () => connected.sync(page, laptop, server))
  await test.step('pay', () => connected.payForPremium(page, atCheckout))
  await test.step('ask the AI mentor', () => connected.askAiMentor(page, model))
  await test.step('ask a human mentor', () => connected.askHumanMentor(page, mentor))
  await test.step('restore a backup', () => purgeAndRestore(page, laptop))

  await test.step('Dashboard agrees', () => agreement.checkDashboard(page))
  await test.step('History agrees, by positions and by ideas', () => agreement.checkHistory(page))
  await test.step('Calendar agrees, month by month', () => agreement.checkCalendar(page, began))
  await test.step('Today agrees', () => agreement.checkToday(page, began))
  await test.step('Analytics agrees', () => agreement.checkAnalytics(page))
  await test.step('Explore agrees', () => agreement.checkExplore(page))
  await test.step('the report agrees', () => agreement.checkReport(page))
  await test.step('the export agrees', () => agreement.checkExport(app))
  await test.step('the command line agrees', () => agreement.checkCommandLine(app))
  await test.step('the MCP server agrees', () => agreement.checkMcpServer(app))
  await test.step('the laptop agrees', () => agreement.checkLaptop(laptop))
  await test.step('texts are still text on the other screens', () => agreement.checkOtherScreens(page))
})
