// A workbook's tabs may divide one history, by month or by pair, or hold several, such as Live and Demo.
import { knownInstrument } from '#shared/journal/instruments/catalogue.ts'
import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import { counted } from '#shared/platform/text/words.ts'
import { looksLikeTime } from '../cells/times.ts'
import type { Ask } from '../reading/questions.ts'
import { filledCells, type Row } from '../reading/row.ts'
import type { Block } from '../tables/format.ts'

const NOT_REAL = /demo|back ?test|paper|\bsim|practice|\btest|example|template|sample|missed|ideas?\b/i
const MONTHS = ['en', 'de', 'fr', 'es', 'pt', 'it', 'nl', 'ru'].flatMap((locale) =>
  Array.from({ length: 12 }, (_, month) =>
    new Date(2026, month, 15).toLocaleString(locale, { month: 'long' }).toLowerCase(),
  ),
)

function namesAPart(name: string): boolean {
  if (/account|challenge|phase|funded|\d\s?k\b|\d{7}/i.test(name)) return false
  const [word = ''] = name.toLowerCase().split(/\P{L}/u)
  return (
    /\d/.test(name) ||
    MONTHS.some((month) => word.length > 2 && month.startsWith(word)) ||
    Boolean(knownInstrument(instrumentOf(name)))
  )
}

interface Tab {
  name: string
  isHidden?: boolean
  blocks: Block[]
}

const datedRows = ({ blocks }: Tab) =>
  blocks.flatMap(({ rows }) => rows).filter(({ cells }) => cells.some(looksLikeTime))
const isWithin = (part: Set<string>, whole: Set<string>) => [...part].every((row) => whole.has(row))
const codeOf = ({ name }: Tab) => `sheet-${name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}`
const describeRow = ({ number, cells }: Row) =>
  `Row ${number}: ${filledCells(cells).join(', ').slice(0, 160)}`

/** For a sheet that lists trades beside those that were read, but lacks a column. */
export function askToLeaveOut(sheet: Tab, lack: string, ask: Ask): void {
  ask(
    {
      code: codeOf(sheet),
      text: `The sheet "${sheet.name}" seems to list trades, but cannot be read. ${lack} Mend it, or import without it?`,
      rows: datedRows(sheet).map(describeRow),
      answers: [{ value: 'leave-out', label: 'Leave it out' }],
    },
    [sheet.name, lack],
  )
}

/** The first sheet of real trades, those that continue it, and those that the trader says do. */
export function sheetsOfOneHistory<Sheet extends Tab>(sheets: Sheet[], ask: Ask): Sheet[] {
  const shown = sheets.filter(({ isHidden }) => !isHidden)
  if (sheets.length === 1) return shown
  const main = shown.find(({ name }) => !NOT_REAL.test(name)) ?? shown[0]
  if (!main) return []
  const textsOf = (sheet: Sheet) => datedRows(sheet).map(({ cells }) => cells.join())
  const [mainRows, shownRows] = [new Set(textsOf(main)), new Set(shown.flatMap(textsOf))]
  return sheets.filter((sheet) => {
    const { name, isHidden } = sheet
    if (sheet === main || (!isHidden && namesAPart(name) && !NOT_REAL.test(name))) return true
    const own = new Set(textsOf(sheet))
    if (isHidden && isWithin(own, shownRows)) return false
    // A part of the first sheet, or all trades beside a first sheet of some. An old copy has rows that differ.
    if (!isHidden && (isWithin(own, mainRows) || (mainRows.size > 0 && isWithin(mainRows, own)))) return true
    const rows = datedRows(sheet).filter(({ cells }) => !mainRows.has(cells.join()))
    const answer = ask(
      {
        code: codeOf(sheet),
        text: `Does the ${isHidden ? 'hidden ' : ''}sheet "${name}" belong in the same account as "${main.name}"?`,
        rows: rows.map(describeRow),
        answers: [
          {
            value: 'include',
            label: 'Yes, include it',
            gives: `Its ${counted(rows.length, 'row')} will count`,
          },
          {
            value: 'leave-out',
            label: 'No, leave it out',
            gives: 'It can be saved by itself, and imported into another account',
          },
        ],
      },
      [main.name, name],
    )
    return isHidden ? answer === 'include' : answer !== 'leave-out'
  })
}
