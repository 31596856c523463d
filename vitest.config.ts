import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

/** Tests in these folders can ask for a PostgreSQL database. */
const WITH_POSTGRES = ['tests/{server,sync}/**/*.test.ts']
const timeouts = { testTimeout: 60_000, hookTimeout: 60_000 }

export default defineConfig({
  test: {
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: Math.min(availableParallelism(), 8),
    projects: [
      { test: { ...timeouts, name: 'app', include: ['tests/**/*.test.ts'], exclude: WITH_POSTGRES } },
      {
        test: {
          ...timeouts,
          name: 'server',
          include: WITH_POSTGRES,
          globalSetup: 'tests/support/postgresSetup.ts',
        },
      },
    ],
  },
})
