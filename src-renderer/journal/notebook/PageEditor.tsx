import { Group, TextInput } from '@mantine/core'
import { useEffect, useRef } from 'react'
import type { NotebookPage } from '#shared/journal/notebook/calls.ts'
import { UNTITLED } from '#shared/journal/notes/page.ts'
import { useClient } from '../../platform/api/queries.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { ConfirmButton } from '../../platform/ui/Confirm.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { NotesPanel } from '../notes/NotesPanel.tsx'
import { NoteText } from '../notes/NoteText.tsx'
import { useNotes } from '../notes/useNotes.ts'

interface PageEditorProps {
  id: string
  /** Undefined until something is written. */
  listed: NotebookPage | undefined
  onGone(): void
}

export function PageEditor({ id, listed, onGone }: PageEditorProps) {
  const call = useClient()
  const notes = useNotes({ kind: 'page', id })
  const deleted = listed?.deleted
  const newTitle = useRef<HTMLInputElement>(null)
  useEffect(() => newTitle.current?.focus(), [])
  const moving = useAction(`Failed to ${deleted ? 'restore' : 'delete'} the page`, async () => {
    // What is saved after the delete would bring the page back.
    await notes.saveNow()
    return call(deleted ? 'notebook.restore' : 'notebook.delete', { id })
  })
  const move = <SmallButton {...moving.buttonProps()}>{deleted ? 'Restore' : 'Delete Page'}</SmallButton>
  return (
    <NotesPanel title="Page" notes={notes}>
      {deleted && (
        <Group gap="xs">
          <Hint mr="auto">This page is deleted.</Hint>
          {move}
          <ConfirmButton
            label="Erase"
            button={{ size: 'xs' }}
            title="Erase This Page?"
            action="Erase"
            destructive
            failure="Failed to erase the page"
            onConfirm={() => call('notebook.erase', { id }).then(onGone)}
          >
            It will be erased from the journal on every computer, with its pictures.
          </ConfirmButton>
        </Group>
      )}
      <TextInput
        ref={listed ? undefined : newTitle}
        name="title"
        label="Title"
        placeholder={UNTITLED}
        maxLength={120}
        dir="auto"
        disabled={deleted}
        value={notes.text('title')}
        onChange={(event) => notes.choose('title', event.target.value)}
      />
      <NoteText notes={notes} field="text" label="Text" minRows={14} maxRows={30} disabled={deleted} />
      {deleted === false && <Group justify="flex-end">{move}</Group>}
    </NotesPanel>
  )
}
