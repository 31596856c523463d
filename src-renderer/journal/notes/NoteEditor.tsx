import { Autocomplete, Input, Rating, Select } from '@mantine/core'
import { useState, type KeyboardEventHandler } from 'react'
import { describeValue, readYesNo, type Note } from '#shared/journal/fields/field.ts'
import { isOwnId } from '#shared/journal/fields/ownIds.ts'
import { LONGEST_LABEL } from '#shared/journal/fields/texts.ts'
import { readTypedAmount } from '#shared/platform/money/notation.ts'
import { NumberField } from '../../platform/ui/NumberField.tsx'
import { amountText } from '../figures/amountText.ts'
import { useOffered } from '../ownFields/useOffered.ts'
import { ChoiceField } from './ChoiceField.tsx'
import { LabelsField } from '../labels/LabelsField.tsx'
import { begins, matching } from '../labels/matching.ts'
import { NoteText } from './NoteText.tsx'
import type { Notes } from './useNotes.ts'

interface NoteEditorProps {
  note: Note
  notes: Notes
  readOnly?: boolean
  onKeyDown?: KeyboardEventHandler
}

function Stars({ note: { id, label, outOf }, notes, readOnly }: NoteEditorProps) {
  return (
    <Input.Wrapper label={label} labelElement="div">
      <Rating
        role="radiogroup"
        aria-label={label}
        size="md"
        mt={7}
        color="indigo"
        allowClear
        count={outOf}
        readOnly={readOnly}
        getSymbolLabel={(stars) => `${stars} of ${outOf}`}
        value={Number(notes.value(id) ?? 0)}
        onChange={(stars) => notes.choose(id, stars || null)}
      />
    </Input.Wrapper>
  )
}

/** A number is saved whenever it can be read. */
function Amount({ note: { id, label, type, check }, notes }: NoteEditorProps) {
  const [typed, setTyped] = useState<{ text: string; problem?: string }>()
  function onChange(text: string) {
    const read = readTypedAmount(text)
    const value = read === undefined ? null : type === 'number' ? Number(read) : read
    const isWrong = text.trim() !== '' && !check.safeParse(value).success
    setTyped({ text, problem: isWrong ? `${label} cannot be this. It is not saved.` : undefined })
    if (!isWrong) notes.choose(id, value)
  }
  return (
    <NumberField
      kind="amount"
      name={id}
      label={label}
      value={typed?.text ?? amountText(notes.value(id)?.toString())}
      error={typed?.problem}
      onChange={onChange}
      onBlur={() => typed?.problem || setTyped(undefined)}
    />
  )
}

/** The editor for a trade's note, chosen by its type. */
export function NoteEditor(props: NoteEditorProps) {
  const { note, notes, readOnly, onKeyDown } = props
  const { id, label, type, placeholder, each } = note
  const offered = useOffered(note, id === 'setup' ? notes.text(id) : '')
  if (type === 'text')
    return <NoteText field={id} disabled={readOnly} {...{ notes, label, placeholder, onKeyDown }} />
  if (each) {
    const chosen = notes.marked(each.prefix)
    // A single value is from before two computers agreed on an own field's type.
    const single = notes.text(id)
    const held = [...new Set([...chosen, single])].filter(Boolean)
    const onChange = (next: string[]) => {
      if (single && !next.includes(single)) notes.choose(id, null)
      for (const one of chosen) if (!next.includes(one)) notes.choose(each.prefix + one, null)
      for (const one of next) if (!held.includes(one)) notes.choose(each.prefix + one, each.holds)
    }
    return <LabelsField id={`note-${id}`} label={label} offered={offered} value={held} onChange={onChange} />
  }
  if (type === 'choice' && isOwnId(id)) {
    const onChange = (choice: string | null) => notes.choose(id, choice)
    return <ChoiceField label={label} offered={offered} value={notes.text(id)} onChange={onChange} />
  }
  if (type === 'choice') {
    const typed = notes.text(id)
    return (
      <Autocomplete
        name={id}
        label={label}
        placeholder="Pick or type"
        maxLength={LONGEST_LABEL}
        data={matching(offered, typed).filter((one) => offered.includes(one))}
        selectFirstOptionOnChange={typed !== '' && offered.some((one) => begins(one, typed))}
        value={typed}
        onChange={(name) => notes.choose(id, name)}
      />
    )
  }
  if (type === 'yesNo') {
    const answer = notes.value(id)
    return (
      <Select
        label={label}
        data={['Yes', 'No']}
        clearable
        value={typeof answer === 'boolean' ? describeValue(note, answer) : null}
        onChange={(chosen) => notes.choose(id, readYesNo(chosen ?? '') ?? null)}
      />
    )
  }
  return note.outOf ? <Stars {...props} /> : <Amount {...props} />
}
