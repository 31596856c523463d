import { MultiSelect, Select, Textarea } from '@mantine/core'
import type { BulkEdit } from '#shared/journal/bulkEdit/calls.ts'
import { isNumeric, readYesNo, type Note } from '#shared/journal/fields/field.ts'
import { RULE_PREFIX } from '#shared/journal/fields/notes.ts'
import { readTypedAmount, readTypedQuantity } from '#shared/platform/money/notation.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { NumberField } from '../../platform/ui/NumberField.tsx'
import { ChoiceField } from '../notes/ChoiceField.tsx'
import { LabelsField } from '../labels/LabelsField.tsx'
import { useOffered } from '../ownFields/useOffered.ts'

/** In a price, 1.085 is never a thousand. */
const isPrice = ({ id }: Note) => id === 'initialStop'

function valueOf(note: Note, text: string): string | number | boolean | undefined {
  if (note.type === 'yesNo') return readYesNo(text)
  if (!isNumeric(note.type)) return text
  const number = (isPrice(note) ? readTypedQuantity : readTypedAmount)(text)
  return number !== undefined && note.type === 'number' ? Number(number) : number
}

/** The edit that was typed, or what is wrong with it. */
export function editOf(note: Note, action: BulkEdit['action'], typed: string[]): BulkEdit | string {
  const [field, text] = [note.id, typed[0]?.trim()]
  if (action === 'clear') return { field, action }
  if (!text) return 'Type or choose a value first.'
  if (action === 'add' || action === 'remove') return { field, action, value: typed }
  if (action === 'append') return { field, action, value: text }
  const value = valueOf(note, text)
  return value === undefined ? `"${text}" is not a number.` : { field, action, value }
}

interface BulkValueProps {
  note: Note
  /** One text, or several choices. */
  typed: string[]
  onChange(typed: string[]): void
}

export function BulkValue({ note, typed, onChange }: BulkValueProps) {
  const offered = useOffered(note)
  const setups = useAnswer('playbook.list', {}).data ?? []
  const box = { 'aria-label': note.label, size: 'xs', flex: 1, miw: 160, maw: 300 }
  const one = { value: typed[0] ?? '', onChange: (text: string | null) => onChange(text ? [text] : []) }
  const several = { value: typed, onChange }
  const fixed = (data: string[]) => (
    <Select {...box} {...one} placeholder="Choose" value={typed[0] ?? null} data={data} />
  )

  if (note.each?.prefix === RULE_PREFIX) {
    const rules = new Set(setups.flatMap((setup) => setup.rules.map(({ text }) => text)))
    return <MultiSelect {...box} {...several} placeholder="Rule" data={[...rules]} />
  }
  if (note.each) return <LabelsField {...box} {...several} placeholder="Pick or type" offered={offered} />
  if (note.type === 'choice') return <ChoiceField {...box} {...one} offered={offered} />
  if (note.type === 'yesNo') return fixed(['Yes', 'No'])
  if (note.outOf) return fixed(Array.from({ length: note.outOf }, (_, index) => String(index + 1)))
  if (isNumeric(note.type))
    return <NumberField {...box} {...one} placeholder="Number" kind={isPrice(note) ? 'price' : 'amount'} />
  return (
    <Textarea
      {...box}
      placeholder="Text"
      autosize
      maxRows={4}
      dir="auto"
      value={one.value}
      onChange={(event) => one.onChange(event.target.value)}
    />
  )
}
