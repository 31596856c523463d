import { Checkbox, Divider, Group, NavLink } from '@mantine/core'
import { Fragment } from 'react'
import type { Account } from '#shared/journal/accounts/account.ts'
import { kindNameOf } from '#shared/journal/accounts/kind.ts'
import {
  accountsIn,
  countByKind,
  familiesOf,
  groupNames,
  nameOfFamily,
  type AccountSet,
} from '#shared/journal/accounts/shownAccounts.ts'
import { listed } from '#shared/platform/text/words.ts'
import { useAccounts } from '../../platform/api/queries.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { TextLink } from '../../platform/ui/Links.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { chooseAccounts, useShownAccounts } from './useShownAccounts.ts'

/** Each family that the trader has, all of them together, and the groups. */
function namedSets(accounts: Account[]): { name: string; set: AccountSet }[] {
  const families = familiesOf(accounts.filter(({ archived }) => !archived))
  const hasAll = families.some((family) => family !== 'backtest')
  return [
    ...[...(families.length > 1 ? families : []), ...(hasAll ? ['all' as const] : [])].map((family) => ({
      name: nameOfFamily(family),
      set: { family },
    })),
    ...groupNames(accounts).map((group) => ({ name: group, set: { group } })),
  ]
}

export function AccountMenu({ onDone }: { onDone(): void }) {
  const accounts = useAccounts()
  const { shown, name: present } = useShownAccounts()
  const ids = shown.map(({ id }) => id)
  const families = familiesOf(shown)
  const archived = accounts.filter((account) => account.archived)
  function choose(set: AccountSet) {
    chooseAccounts(set)
    onDone()
  }
  function toggle(id: string) {
    chooseAccounts({ ids: ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id] })
  }
  return (
    <>
      <div style={{ maxHeight: 'calc(100vh - 170px)', overflowY: 'auto' }}>
        {namedSets(accounts).map(({ name, set }) => (
          <NavLink
            key={JSON.stringify(set)}
            component="button"
            py={4}
            label={isolated(name)}
            description={
              'family' in set && set.family !== 'all' ? undefined : countByKind(accountsIn(accounts, set))
            }
            active={name === present}
            onClick={() => choose(set)}
          />
        ))}
        <Divider my={6} />
        {[...accounts.filter((account) => !account.archived), ...archived].map(
          ({ id, name, currency, ...account }) => (
            <Fragment key={id}>
              {id === archived[0]?.id && <Divider my={6} ml="sm" label="Archived" labelPosition="left" />}
              <Group gap={4} px="sm" wrap="nowrap">
                <Checkbox
                  size="xs"
                  aria-label={`Include ${name}`}
                  checked={ids.includes(id)}
                  disabled={ids.length === 1 && ids[0] === id}
                  onChange={() => toggle(id)}
                />
                <NavLink
                  component="button"
                  py={4}
                  noWrap
                  miw={0}
                  aria-label={`Only ${name}`}
                  label={isolated(name)}
                  onClick={() => choose({ ids: [id] })}
                />
                <SmallPrint flex="none">{`${kindNameOf(account)} · ${currency}`}</SmallPrint>
              </Group>
            </Fragment>
          ),
        )}
      </div>
      <Divider my={6} />
      <Group justify="space-between" gap="xs" px="sm" py={2}>
        <TextLink to="/accounts" size="sm" onClick={onDone}>
          Accounts and groups
        </TextLink>
        {families.length > 1 && <SmallPrint>Adding {listed(families)} money</SmallPrint>}
      </Group>
    </>
  )
}
