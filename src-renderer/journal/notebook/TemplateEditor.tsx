import { TEMPLATES, type TemplateId } from '#shared/journal/notes/templates.ts'
import { Hint } from '../../platform/ui/Texts.tsx'
import { NotesPanel } from '../notes/NotesPanel.tsx'
import { NoteText } from '../notes/NoteText.tsx'
import { useNotes } from '../notes/useNotes.ts'

export function TemplateEditor({ id }: { id: TemplateId }) {
  const notes = useNotes({ kind: 'template', id })
  const { name, usual } = TEMPLATES[id]
  return (
    <NotesPanel title={name} notes={notes}>
      <Hint>
        An empty note of this kind offers this template. Changing it leaves earlier notes as they are.
      </Hint>
      <NoteText
        notes={notes}
        field="text"
        label="Template"
        placeholder={usual && "While this is empty, Pipbook's own is offered. Use it here to adapt it."}
        template={usual}
        minRows={14}
        maxRows={30}
      />
    </NotesPanel>
  )
}
