import { defineConfig } from '@playwright/test'

/** They go first, so that no worker is left idle beside one of them at the end. */
const LONGEST = /(week|accessibility\w*)\.spec\.ts$/

/** Most tests' pages live for seconds, in which optimising their code costs more than it saves. */
const launchWith = (v8Flags: string) => ({
  executablePath: process.env.PIPBOOK_BROWSER,
  args: ['--disable-quic', `--js-flags=${v8Flags}`],
})

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'long', testMatch: LONGEST, use: { launchOptions: launchWith('--no-turbofan') } },
    { name: 'short', testMatch: '*.spec.ts', testIgnore: LONGEST },
  ],
  use: {
    launchOptions: launchWith('--no-maglev --no-turbofan'),
    // Playwright empties its storage between tests.
    reuseContext: true,
    viewport: { width: 1360, height: 880 },
    locale: 'en-US',
    reducedMotion: 'reduce',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
})
