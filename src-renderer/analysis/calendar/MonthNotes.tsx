import { NotesPanel } from '../../journal/notes/NotesPanel.tsx'
import { NoteText } from '../../journal/notes/NoteText.tsx'
import { useNotes } from '../../journal/notes/useNotes.ts'
import { formatMonth } from '../../platform/ui/format.ts'

export function MonthNotes({ month }: { month: string }) {
  const notes = useNotes({ kind: 'month', id: month })
  return (
    <NotesPanel title={`Month of ${formatMonth(month)}`} notes={notes}>
      <NoteText
        notes={notes}
        field="review"
        label="Monthly review"
        placeholder="What did this month teach you, and what is your goal for the next?"
      />
    </NotesPanel>
  )
}
