import { Badge, Button, Group, Paper, Spoiler, Text } from '@mantine/core'
import { useState } from 'react'
import type { PastImport } from '#shared/sources/importing/calls.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { AccountTabs } from '../../journal/accounts/AccountTabs.tsx'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { formatMoment } from '../../platform/ui/format.ts'
import { dotted, isolated } from '../../platform/ui/isolated.ts'
import { Page } from '../../platform/ui/Page.tsx'
import { usePaged } from '../../platform/ui/Pager.tsx'
import { Empty, Loaded } from '../../platform/ui/States.tsx'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import { GetBarsButton } from '../prices/BarsDialog.tsx'
import { offerImport } from './importFlow.ts'
import { UndoImport } from './UndoImport.tsx'

const PAGE_SIZE = 20

function ImportLine({ entry, onUndo }: { entry: PastImport; onUndo(): void }) {
  const { fileName, format, accountName, imported, updated, skipped, newCashEntries, warnings, state } = entry
  const zone = useZone()
  const changes = [
    counted(imported, 'new trade'),
    updated > 0 && `${formatCount(updated)} updated`,
    skipped > 0 && `${formatCount(skipped)} already here`,
    newCashEntries > 0 && counted(newCashEntries, 'cash entry', 'cash entries'),
  ]
  return (
    <Group component="article" aria-label={fileName} p="md" wrap="nowrap" align="flex-start">
      <div style={{ flex: 1, minWidth: 0 }}>
        <Strong className="prose">{isolated(fileName)}</Strong>
        <SmallPrint className="prose">
          {dotted([formatMoment(entry.at, zone), format, accountName])}
        </SmallPrint>
        <Text size="sm" mt={4}>
          {state === 'interrupted'
            ? 'Stopped before its end. Import the file again to add the rest.'
            : changes.filter(Boolean).join(', ')}
        </Text>
        {warnings.length > 0 && (
          <Spoiler
            maxHeight={36}
            showLabel="Show all warnings"
            hideLabel="Show fewer"
            fz="xs"
            c="var(--caution)"
            mt={4}
          >
            {warnings.join(' ')}
          </Spoiler>
        )}
      </div>
      {state === 'undone' ? (
        <Badge variant="default">Undone</Badge>
      ) : (
        <SmallButton onClick={onUndo}>Undo Import</SmallButton>
      )}
    </Group>
  )
}

export function ImportsPage() {
  const query = useAnswer('imports.history', {})
  const [chosen, choose] = useState<PastImport>()
  const [shown, pager] = usePaged(query.data ?? [], PAGE_SIZE)
  return (
    <Page
      title="Imports"
      lead="The files that you have imported, the latest first."
      width={1100}
      actions={<GetBarsButton variant="default" />}
    >
      <AccountTabs />
      <Loaded query={query} failure="Failed to load imports" height={200}>
        {(entries) => (
          <Paper withBorder className="divided">
            {shown.map((entry) => (
              <ImportLine key={entry.id} entry={entry} onUndo={() => choose(entry)} />
            ))}
            {pager}
            {entries.length === 0 && (
              <Empty title="No imports yet" text="Drop a file anywhere in this window, or choose one.">
                <Button onClick={offerImport}>Import Statement</Button>
              </Empty>
            )}
          </Paper>
        )}
      </Loaded>
      {chosen && <UndoImport entry={chosen} onClose={() => choose(undefined)} />}
    </Page>
  )
}
