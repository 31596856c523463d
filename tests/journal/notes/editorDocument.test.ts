import { getSchema } from '@tiptap/core'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatted } from '#shared/platform/markdown/reading.ts'
import { TEMPLATES } from '#shared/journal/notes/templates.ts'
import { documentOf, noteOf } from '../../../src-renderer/journal/richText/document.ts'
import { noteExtensions } from '../../../src-renderer/journal/richText/extensions.ts'

const schema = getSchema(noteExtensions())

function opened(note) {
  const document = schema.nodeFromJSON(documentOf(note))
  document.check()
  return document
}

test('the editor holds any plain note as its lines, and gives it back unchanged', () => {
  const marks = fc.constantFrom('*', '# ', '- [x] ', '1. ', '<b>', '\\', '    ', '\t', '\n', '\n\n')
  const unit = fc.oneof(marks, fc.string({ unit: 'grapheme', maxLength: 4 }))
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (note) => {
      const document = opened(note)
      expect(document.children.map((line) => [line.type.name, line.textContent])).toEqual(
        note.split('\n').map((text) => ['paragraph', text]),
      )
      expect(noteOf(document)).toBe(note)
    }),
    { seed: 28, numRuns: 300 },
  )
})

test('lists keep their nesting, numbers and ticks, and the templates their lines', () => {
  const note = formatted(
    '3. Wait',
    '    - [x] for the **close**',
    `        - ![](screenshot:${'ab'.repeat(32)})`,
    '    - [ ] as in [gold long](/trades/named:My%20book/7)',
    '4. Enter',
    '1. Again',
  )
  for (const one of [note, ...Object.values(TEMPLATES).map(({ usual }) => usual)])
    expect(noteOf(opened(one))).toBe(one)
})
