import { Button, Checkbox, Group, Modal, Stack, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { kindNameOf } from '#shared/journal/accounts/kind.ts'
import { accountsIn, groupNames } from '#shared/journal/accounts/shownAccounts.ts'
import { useAccounts, useClient } from '../../platform/api/queries.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Problem } from '../../platform/ui/States.tsx'
import { Hint, SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import { toastWithUndo } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { chooseAccounts, useAccountChoice, useShownAccounts } from './useShownAccounts.ts'

interface Edited {
  /** Undefined for a new group. */
  was?: string
  accounts: string[]
}

function GroupForm({ was, accounts, onSaved }: Edited & { onSaved(): void }) {
  const [call, choice] = [useClient(), useAccountChoice()]
  const form = useForm({
    initialValues: { name: was ?? '', accounts },
    validate: {
      name: (name) => !name.trim() && 'Name is required',
      accounts: (ids) => ids.length === 0 && 'Choose at least one account',
    },
  })
  const saving = useMutation({
    mutationFn: () => call('accounts.saveGroup', { ...form.values, was }),
    onSuccess() {
      if (choice && 'group' in choice && choice.group === was)
        chooseAccounts({ group: form.values.name.trim() })
      onSaved()
    },
  })
  return (
    <form className="fields" onSubmit={form.onSubmit(() => saving.mutate())}>
      <TextInput label="Name" maxLength={80} data-autofocus dir="auto" {...form.getInputProps('name')} />
      <Checkbox.Group label="Accounts" {...form.getInputProps('accounts')}>
        <Stack gap="xs" my={6}>
          {useAccounts().map(({ id, name, currency, ...account }) => (
            <Checkbox
              key={id}
              value={id}
              label={isolated(name)}
              description={`${kindNameOf(account)} · ${currency}`}
            />
          ))}
        </Stack>
      </Checkbox.Group>
      {saving.error && <Problem>{saving.error.message}</Problem>}
      <Button type="submit" ml="auto" loading={saving.isPending}>
        Save Group
      </Button>
    </form>
  )
}

export function Groups() {
  const [call, accounts, { shown }] = [useClient(), useAccounts(), useShownAccounts()]
  const [edited, edit] = useState<Edited>()
  const membersOf = (group: string) => accountsIn(accounts, { group })
  const restoring = useAction('Not Undone', (group: { name: string; accounts: string[] }) =>
    call('accounts.saveGroup', group),
  )
  const removing = useAction('Group Not Removed', async (name: string) => {
    const group = { name, accounts: membersOf(name).map(({ id }) => id) }
    await call('accounts.saveGroup', { name, was: name, accounts: [] })
    toastWithUndo('Group Removed', 'Its accounts are as they were.', () => restoring.mutate(group))
  })
  return (
    <Panel
      title="Groups"
      actions={
        <SmallButton onClick={() => edit({ accounts: shown.map(({ id }) => id) })}>New Group</SmallButton>
      }
    >
      <Stack gap="sm">
        <Hint>Name accounts that you look at together. The picker at the top then offers them as one.</Hint>
        {groupNames(accounts).map((name) => (
          <Group key={name} gap="xs" wrap="nowrap">
            <div className="prose" style={{ flex: 1 }}>
              <Strong>{isolated(name)}</Strong>
              <SmallPrint>
                {membersOf(name)
                  .map((one) => isolated(one.name))
                  .join(' · ')}
              </SmallPrint>
            </div>
            <Button
              size="compact-sm"
              variant="subtle"
              aria-label={`Edit ${name}`}
              onClick={() => edit({ was: name, accounts: membersOf(name).map(({ id }) => id) })}
            >
              Edit
            </Button>
            <Button
              size="compact-sm"
              variant="subtle"
              aria-label={`Remove ${name}`}
              onClick={() => removing.mutate(name)}
            >
              Remove
            </Button>
          </Group>
        ))}
      </Stack>
      {edited && (
        <Modal
          opened
          onClose={() => edit(undefined)}
          title={edited.was ? 'Edit Group' : 'New Group'}
          padding="lg"
        >
          <GroupForm {...edited} onSaved={() => edit(undefined)} />
        </Modal>
      )}
    </Panel>
  )
}
