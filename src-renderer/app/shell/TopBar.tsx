import { ActionIcon, Badge, Button, Group, Tooltip } from '@mantine/core'
import { IconCalculator, IconFileImport, IconSearch } from '@tabler/icons-react'
import { companionPath } from '#shared/platform/desktop/calls.ts'
import { useShow } from '../../platform/ui/useShow.ts'
import { offerImport } from '../../sources/importing/importFlow.ts'
import { AccountPicker } from '../../journal/accounts/AccountPicker.tsx'
import { useOnlyAccount } from '../../journal/accounts/useShownAccounts.ts'
import { UnsavedNotes } from '../../journal/notes/UnsavedNotes.tsx'
import { openPalette } from './useShortcuts.ts'
import { SyncButton } from '../../online/sync/SyncIndicator.tsx'
import { IconButton } from '../../platform/ui/IconButton.tsx'
import { MOD } from '../../platform/ui/KeyHints.tsx'
import { PeriodPicker } from '../../platform/ui/PeriodPicker.tsx'
import { useAccounts } from '../../platform/api/queries.ts'
import { openJournal, useScope } from '../../platform/api/scope.ts'

function CompanionButton() {
  const [show, account] = [useShow(), useOnlyAccount()]
  return (
    <IconButton
      label="Lot size and plan"
      Icon={IconCalculator}
      onClick={() => show(companionPath(account))}
    />
  )
}

export function TopBar() {
  const accounts = useAccounts()
  const journal = useScope((scope) => scope.journal)
  return (
    <>
      {accounts.length > 0 && (
        <>
          <AccountPicker />
          <PeriodPicker />
        </>
      )}
      <Group ml="auto" gap="sm" wrap="nowrap" style={{ flexShrink: 0 }}>
        <UnsavedNotes />
        <SyncButton />
        {accounts.length > 0 && <CompanionButton />}
        <Tooltip label={`Search and commands (${MOD}+K)`}>
          <ActionIcon variant="default" size={36} aria-label="Search and commands" onClick={openPalette}>
            <IconSearch size={17} />
          </ActionIcon>
        </Tooltip>
        {journal === 'sample' ? (
          <>
            <Badge variant="light" color="yellow" c="var(--caution)" size="lg" tt="none" visibleFrom="md">
              Sample journal
            </Badge>
            <Button variant="default" onClick={() => openJournal('own')}>
              Leave sample
            </Button>
          </>
        ) : (
          <Button variant="default" leftSection={<IconFileImport size={16} />} onClick={offerImport}>
            Import
          </Button>
        )}
      </Group>
    </>
  )
}
