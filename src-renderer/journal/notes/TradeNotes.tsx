import { SimpleGrid } from '@mantine/core'
import type { KeyboardEventHandler, MouseEvent } from 'react'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import type { Note } from '#shared/journal/fields/field.ts'
import { FIELD, NOTES } from '#shared/journal/fields/fields.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { EmotionChips } from '../entry/EmotionChips.tsx'
import { TextLink } from '../../platform/ui/Links.tsx'
import { useKeys } from '../../platform/ui/useKeys.ts'
import { useEmotions, useFields } from '../ownFields/useFields.ts'
import { focusNote } from './focusNote.ts'
import { NoteEditor } from './NoteEditor.tsx'
import { NotesPanel } from './NotesPanel.tsx'
import { RivalChoices } from './RivalChoices.tsx'
import { keepAllRules, RuleChecklist } from './RuleChecklist.tsx'
import { StopAndRisk } from './StopAndRisk.tsx'
import type { Notes } from './useNotes.ts'

/** These have a place or an editor of their own. Every other note goes with those of its type. */
const PLACED = [
  'rationale',
  'emotion',
  'setup',
  'keptRules',
  'brokenRules',
  'initialStop',
  'risk',
  'entryGrade',
]

/** A clicked radio button keeps the focus, so the arrow key for "next trade" would change its value instead. */
function releaseArrows({ target, detail }: MouseEvent) {
  if (detail > 0 && target instanceof HTMLInputElement && target.type === 'radio') target.blur()
}

interface TradeNotesProps {
  trade: TradeView
  notes: Notes
  /** In the review queue, digits pick the emotion and Enter moves on. */
  quick?: { onKeyDown: KeyboardEventHandler }
}

export function TradeNotes({ trade, notes, quick }: TradeNotesProps) {
  const { own } = useFields()
  const emotions = useEmotions()
  const setups = useAnswer('playbook.list', {}).data ?? []
  const named = notes.text('setup')
  const setup = setups.find(({ name }) => sameLabel(name, named))
  useKeys({
    w: () => focusNote('rationale'),
    s: () => focusNote('setup'),
    m: () => focusNote('mistakes'),
    t: () => focusNote('tags'),
    a: () => trade.trashed || keepAllRules(notes, setup),
  })

  const ownShown = own.filter(({ id, retired }) => !retired || trade.notes[id] !== undefined)
  const editors = (entries: Note[], ...types: Note['type'][]) =>
    entries
      .filter(({ id, type }) => types.includes(type) && !PLACED.includes(id))
      .map((note) => (
        <NoteEditor key={note.id} note={note} notes={notes} readOnly={trade.trashed} {...quick} />
      ))
  const ownInGrid = editors(ownShown, 'choice', 'choices', 'number', 'yesNo')
  const emotion = (
    <EmotionChips
      label={FIELD.emotion.label}
      choices={emotions}
      numbered={quick !== undefined}
      value={notes.text('emotion')}
      onChange={(chosen) => notes.choose('emotion', chosen)}
    />
  )
  return (
    <NotesPanel title="Your Notes" notes={notes}>
      <fieldset className="fields" disabled={trade.trashed} onClickCapture={releaseArrows}>
        <RivalChoices notes={notes} />
        {quick && emotion}
        <NoteEditor note={FIELD.rationale} notes={notes} readOnly={trade.trashed} {...quick} />
        {!quick && emotion}
        <SimpleGrid cols={2} spacing="sm">
          <NoteEditor note={FIELD.setup} notes={notes} />
          {editors(NOTES, 'choice', 'number', 'decimal', 'yesNo')}
          {/* It is first given blind, where the result is not in view. */}
          {notes.value('entryGrade') !== undefined && (
            <NoteEditor note={FIELD.entryGrade} notes={notes} readOnly={trade.trashed} />
          )}
        </SimpleGrid>
        <RuleChecklist notes={notes} setup={setup} />
        <SimpleGrid cols={2} spacing="sm">
          {editors(NOTES, 'choices')}
        </SimpleGrid>
        <StopAndRisk trade={trade} notes={notes} />
        {ownInGrid.length > 0 && (
          <SimpleGrid cols={2} spacing="sm">
            {ownInGrid}
          </SimpleGrid>
        )}
        {editors([...NOTES, ...ownShown], 'text')}
      </fieldset>
      {!quick && (
        <TextLink to="/playbook/fields" size="xs" w="max-content">
          Add your own fields and emotions
        </TextLink>
      )}
    </NotesPanel>
  )
}
