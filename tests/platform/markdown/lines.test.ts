import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readLines, SIGN, writeLine, type Line } from '#shared/platform/markdown/lines.ts'
import { checklistOf, formatted, picturesIn, plainText } from '#shared/platform/markdown/reading.ts'

const SEEDED = { seed: 28, numRuns: 1000 }
const HASH = 'ab'.repeat(32)
// prettier-ignore
const piece = fc.oneof(
  fc.constantFrom(
    '*', '**', '# ', '## ', '- ', '- [x] ', '1. ', '<b>', '<', '&amp;', '\\', '_', '`', '    ', '\t', ' ', '!', '[', ']',
    'word', `![](screenshot:${HASH})`, '[a](/trades/b)', '![x](https://example.com/x.png)', '\u2060',
  ),
  fc.string({ unit: 'grapheme', maxLength: 3 }),
)
const words = fc.string({ unit: piece, minLength: 1, maxLength: 8 }).filter(Boolean)
const plainNote = fc.string({ unit: fc.oneof(piece, fc.constant('\n')), maxLength: 30 })

test('a plain note is read as it was typed, and written back the same', () => {
  fc.assert(
    fc.property(plainNote, (note) => {
      const lines = readLines(note)
      expect(lines).toEqual(
        note.split('\n').map((text) => ({ style: 'text', depth: 0, parts: text ? [{ text }] : [] })),
      )
      expect(lines.map(writeLine).join('\n')).toBe(note)
      expect([plainText(note), picturesIn(note)]).toEqual([note, []])
    }),
    SEEDED,
  )
})

test('plain text that is added to a formatted note stays plain', () => {
  fc.assert(
    fc.property(plainNote, (added) => {
      expect(plainText(`${formatted('# Bias', '- **Long**')}\n\n${added}`)).toBe(`Bias\n• Long\n\n${added}`)
    }),
    SEEDED,
  )
})

test('formatting any text loses no character of it, and adds none', () => {
  const part = fc.oneof(
    fc.record({ text: words, bold: fc.boolean(), italic: fc.boolean() }),
    fc.record({ trade: fc.constantFrom('mt5:1/2~1', 'named:My (50%)\u00a0book/#a.2'), label: words }),
    fc.constant({ picture: HASH }),
  )
  const style = fc.constantFrom<Line['style']>('text', 'heading', 'bullet', 'number', 'check')
  const characters = ({ parts }: Line) =>
    parts.flatMap<unknown>((one) =>
      'text' in one ? [...one.text].map((c) => (c.trim() ? [c, !!one.bold, !!one.italic] : c)) : [{ ...one }],
    )
  fc.assert(
    fc.property(
      fc.record({ style, depth: fc.constant(0), parts: fc.array(part, { maxLength: 4 }) }),
      (line) => {
        expect(readLines(writeLine(line)).map((read) => [read.style, characters(read)])).toEqual([
          [line.style, characters(line)],
        ])
      },
    ),
    SEEDED,
  )
})

test('a formatted note reads without marks, and gives its pictures', () => {
  const note = formatted(
    '## Checklist',
    '- [x] No *news* at 14:30',
    '    - [ ] Like [EURUSD LONG](/trades/mt5:1001/7)',
    '- [ ] ',
    `3. ![](screenshot:${HASH})`,
  )
  expect(plainText(note)).toBe('Checklist\n☑ No news at 14:30\n  ☐ Like EURUSD LONG\n☐ \n3. (picture)')
  expect(checklistOf(note).map(({ ticked }) => ticked)).toEqual([true, false])
  expect(picturesIn(note)).toEqual([HASH])
})

test('what release 0.1 types at the end of a formatted line is kept', () => {
  expect(plainText(`- Risk${SIGN} 2 * 3 * 4 in C:\\data`)).toBe('• Risk 2 * 3 * 4 in C:\\data')
})
