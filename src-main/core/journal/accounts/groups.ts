// A group is a field on each of its accounts, so two computers' changes to one group merge.
import { GROUP_PREFIX } from '#shared/journal/accounts/account.ts'
import { groupNames } from '#shared/journal/accounts/shownAccounts.ts'
import type { CheckedInput } from '#shared/platform/api/call.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { allAccounts, listAccounts } from './accounts.ts'

export function saveGroup(
  journal: Journal,
  { name, was, accounts }: CheckedInput<'accounts.saveGroup'>,
): void {
  journal.write((writer) => {
    const listed = listAccounts(journal)
    const namesake = groupNames(listed).find((one) => one !== was && sameLabel(one, name))
    if (namesake)
      throw new PipbookError(
        'invalid-input',
        `You already have a group named "${namesake}". Choose another name.`,
      )
    for (const { id, groups } of allAccounts(journal)) {
      const isHeld = was !== undefined && groups.includes(was)
      // An account in Trash keeps its place for as long as the group lasts.
      const isIn = listed.some((one) => one.id === id) ? accounts.includes(id) : isHeld && accounts.length > 0
      if (isIn === isHeld && (!isIn || name === was)) continue
      writer.update('account', id, {
        ...(isHeld && { [GROUP_PREFIX + was]: null }),
        ...(isIn && { [GROUP_PREFIX + name]: true }),
      })
    }
  })
}
