import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { installWithApt } from './apt.ts'
import { attempt, findOnPath, root, say } from './processes.mjs'

const APT_BROWSERS = ['chromium-headless-shell', 'chromium']

function findBrowser(): string | undefined {
  const windowsFolders = [
    process.env.PROGRAMFILES,
    process.env['PROGRAMFILES(X86)'],
    process.env.LOCALAPPDATA,
  ]
  const candidates = [
    process.env.PIPBOOK_BROWSER,
    // With no interface to draw, it starts a page in about two thirds of the time.
    findOnPath('chromium-headless-shell'),
    chromium.executablePath(),
    ...['chromium', 'google-chrome', 'microsoft-edge'].map(findOnPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
    ...windowsFolders.flatMap((folder) =>
      folder
        ? [
            join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe'),
            join(folder, 'Microsoft', 'Edge', 'Application', 'msedge.exe'),
          ]
        : [],
    ),
  ]
  return candidates.find((path) => path !== undefined && existsSync(path))
}

/** The path of a Chromium-family browser for the end-to-end tests, installing one where there is none. */
export function ensureBrowser(): string {
  const present = findBrowser()
  if (present) return present

  say('Installing Chromium for the browser tests...')
  if (!APT_BROWSERS.some((name) => installWithApt([name, 'fonts-liberation']) && findBrowser())) {
    const playwright = join(root, 'node_modules', '@playwright', 'test', 'cli.js')
    attempt(process.execPath, [playwright, 'install', 'chromium'])
  }
  const installed = findBrowser()
  if (installed) return installed
  say('No browser could be installed. Install Chrome, Edge or Chromium, or set PIPBOOK_BROWSER to one.')
  return process.exit(1)
}
