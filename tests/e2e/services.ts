// The app and its server, with stand-ins for the outside services.
import { startFlutterwave } from '../support/flutterwave.ts'
import { startMetaApi } from '../support/metaApi.ts'
import { startModel } from '../support/model.ts'
import { test as base, expect, link } from './online.ts'
import { button, fill, select } from './steps.ts'

export const standIn =
  (start) =>
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async ({}, provide) => {
    const service = await start()
    await provide(service)
    await service.close()
    expect(service.complaints ?? []).toEqual([])
  }

export const test = base.extend({
  metaApi: standIn(() => startMetaApi({ delaySeconds: 1, looks: 0 })),
  flutterwave: standIn(startFlutterwave),
  model: standIn(() => startModel('openai-compatible')),
  serverSettings: ({ metaApi, flutterwave }, provide) => provide({ ...metaApi.env, ...flutterwave.env }),
  serverAddress: ({ server, flutterwave }, provide) => provide((flutterwave.server = server.address)),
  /** Clicks a link on the latest checkout page, in the trader's browser, and gives the page that follows. */
  atCheckout: ({ context, flutterwave }, provide) =>
    provide(async (choice) => {
      const page = await context.newPage()
      await page.goto(flutterwave.checkouts.at(-1).link)
      await link(page, choice).click()
      return page
    }),
})

export async function submitLogin(page, { accountNumber, brokerServer, investorPassword }) {
  await select(page, 'Platform', 'MetaTrader 5')
  await select(page, 'Broker Server', 'Other')
  await fill(page, {
    'Account Number': accountNumber,
    'Broker Server': brokerServer,
    'Investor Password': investorPassword,
  })
  await button(page, 'Connect Account').click()
}
