import { DRAWING_PREFIX, readDrawing, type Drawing } from '#shared/journal/fields/drawings.ts'
import { useMemo } from 'react'
import { randomName } from '../../journal/notes/outbox.ts'
import { useNotes } from '../../journal/notes/useNotes.ts'

/** A trade's drawings, by their fields. They are saved as its other notes are. */
export function useDrawings(trade: string) {
  const notes = useNotes({ kind: 'trade', id: trade })
  const fields = notes.marked(DRAWING_PREFIX).map((name) => DRAWING_PREFIX + name)
  // As one text, so that typing in another note does not repaint the chart.
  const stored = JSON.stringify(fields.map((field) => [field, notes.value(field)]))
  const drawings = useMemo(() => {
    const pairs: [string, unknown][] = JSON.parse(stored)
    const read = pairs.map(([field, value]) => [field, readDrawing(value)] as const)
    return new Map(read.flatMap(([field, drawing]) => (drawing ? [[field, drawing]] : [])))
  }, [stored])
  return {
    drawings,
    add(drawing: Drawing): string {
      const field = DRAWING_PREFIX + randomName()
      notes.choose(field, JSON.stringify(drawing))
      return field
    },
    remove: (field: string) => notes.choose(field, null),
  }
}
