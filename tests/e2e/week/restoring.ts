import { expect, untilSynced } from '../online.ts'
import { button, dialog, toast } from '../steps.ts'
import { TRADES } from './books.ts'
import { open, press } from './keyboard.ts'

/** The purge reaches the laptop before the backup is restored. */
export async function purgeAndRestore(page, laptop) {
  await open(page, 's', 'Settings')
  await press(button(page, 'Back Up Now'))
  await expect(toast(page, 'Backed Up')).toBeVisible()

  await open(page, 't', 'Trading History')
  await press(button(page, 'Purge All'))
  await press(button(dialog(page), 'Delete All Trades'))
  await expect(page.getByText('No trades yet')).toBeVisible()
  await untilLaptopHas(0)

  await open(page, 's', 'Settings')
  await press(page.getByRole('row', { name: 'Made by you' }).getByRole('button', { name: 'Restore' }))
  await press(button(dialog(page), 'Restore Backup'))
  await expect(toast(page, `${TRADES} trades came back.`)).toBeVisible()
  await untilLaptopHas(TRADES)
  await untilSynced(page)

  function untilLaptopHas(total) {
    const held = () => laptop('sync.now', {}).then(() => laptop('trades.page', {}))
    return expect.poll(async () => (await held()).total).toBe(total)
  }
}
