import { expect, test } from 'vitest'
import { createClient } from '../../src-shared/platform/api/client.ts'
import { testFolder, testJournal } from '../support/journal.ts'

test.each(['2026-12-31T04:00Z', '2027-01-04T15:00Z', '2027-01-09T09:00Z'])(
  'the sample made at %s has no trade that seems to be there twice',
  async (time) => {
    const { core } = testJournal(testFolder(), { now: () => Date.parse(time) })
    expect((await createClient(core, 'sample')('twins.unmatched', {})).trades).toEqual([])
  },
)
