import { Group, NativeSelect, Stack } from '@mantine/core'
import type { WatchedFolderView } from '#shared/sources/terminals/calls.ts'
import { useAccounts } from '../../platform/api/queries.ts'
import { callOwn } from '../../platform/api/session.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Problem } from '../../platform/ui/States.tsx'
import { Hint, Strong } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { FolderFile } from './FolderFile.tsx'

function Folder({ id, folder, account, problem, files }: WatchedFolderView) {
  const accounts = useAccounts()
  const stop = useAction('Failed to stop watching', () => callOwn('terminals.unwatchFolder', { id }))
  const route = useAction('Failed to set the account', (chosen: string) =>
    callOwn('terminals.setFolderAccount', { id, account: chosen || null }),
  )
  return (
    <Stack component="li" aria-label={folder} gap="sm" py="sm">
      <Group justify="space-between" wrap="nowrap" align="flex-start">
        <Strong className="prose">{folder}</Strong>
        <SmallButton flex="none" onClick={() => stop.mutate()}>
          Stop Watching
        </SmallButton>
      </Group>
      {problem && <Problem>{problem}</Problem>}
      {files.map((file) => (
        <FolderFile key={file.name} folder={id} file={file} />
      ))}
      {files.length === 0 && !problem && <Hint>No statement has been saved here yet.</Hint>}
      {accounts.length > 0 && (
        <NativeSelect
          size="xs"
          maw={280}
          label="A file that names no account"
          value={account ?? ''}
          onChange={({ target }) => route.mutate(target.value)}
          data={[
            { value: '', label: 'Waits for me' },
            ...accounts.map(({ id: value, name }) => ({ value, label: `Goes to ${isolated(name)}` })),
          ]}
        />
      )}
    </Stack>
  )
}

export function FolderList({ folders }: { folders: WatchedFolderView[] }) {
  const watch = useAction('No folder was added', () => callOwn('terminals.watchFolder', {}))
  const add = <SmallButton {...watch.buttonProps()}>Watch a Folder</SmallButton>
  return (
    <Panel title="Watched Folders" actions={add}>
      <Hint>
        While Pipbook is open, each statement in a watched folder is imported once it is completely written.
        This needs no exporter.
      </Hint>
      <ul className="divided">
        {folders.map((folder) => (
          <Folder key={folder.id} {...folder} />
        ))}
      </ul>
    </Panel>
  )
}
