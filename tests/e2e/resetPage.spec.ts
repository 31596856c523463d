// The pages that the server hosts, with no app running.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { temporaryFolder } from '../support/folders.ts'
import { signIn, signUp } from '../support/serverClient.ts'
import { spawnServer } from '../support/serverProcess.ts'

test("a trader gets a new link and sets a password on the server's own pages", async ({ page }) => {
  const folder = temporaryFolder()
  const { address, stop } = await spawnServer({ DATA_DIR: folder.path, PASSWORD_COST: '10' })
  try {
    const { email } = await signUp(address, 'ada')
    await page.goto(`${address}/reset-password?access_token=old`)
    await expect(page.getByRole('heading')).toHaveText('Invalid reset link')
    await page.getByRole('button', { name: 'Send Reset Link' }).click()
    await expect(page.getByRole('alert')).toHaveText('Email is required')
    await page.getByLabel('Email').fill(email)
    await page.getByRole('button', { name: 'Send Reset Link' }).click()
    await expect(page.getByRole('heading')).toHaveText('Check Your Email')

    const outbox = join(folder.path, 'outbox')
    await expect.poll(() => existsSync(outbox) && readdirSync(outbox).length).toBe(1)
    const [link] = /http\S+/.exec(readFileSync(join(outbox, readdirSync(outbox)[0]), 'utf8'))
    await page.goto(link)
    await expect(page.locator('main')).toHaveCSS('background-color', 'rgb(255, 255, 255)')
    await page.emulateMedia({ colorScheme: 'dark' })
    await expect(page.locator('main')).toHaveCSS('background-color', 'rgb(29, 32, 39)')

    const [password, confirmation] = [page.getByLabel('New Password'), page.getByLabel('Confirm Password')]
    const update = page.getByRole('button', { name: 'Update Password' })
    await update.click()
    await expect(page.getByRole('alert')).toHaveText([
      'Password is required',
      'Please confirm your password',
      '',
    ])
    await password.fill('weak1')
    await confirmation.fill('other')
    await update.click()
    await expect(page.locator('li.met')).toHaveText(['One lowercase letter', 'One number'])
    await expect(page.getByRole('alert')).toHaveText([
      'Password does not meet requirements',
      'Passwords do not match',
      '',
    ])
    await page.getByRole('button', { name: 'Show' }).first().click()
    await expect(password).toHaveAttribute('type', 'text')

    for (const field of [password, confirmation]) await field.fill('Another-one-2')
    await update.click()
    await expect(page.getByRole('heading')).toHaveText('Password updated successfully!')
    expect(page.url()).not.toContain('access_token')
    await signIn(address, email, 'Another-one-2')
  } finally {
    await stop()
    folder.remove()
  }
})
