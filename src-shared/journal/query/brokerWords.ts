// The part of a search that needs no notes: what the broker's comment and the symbol say.
import { once } from '../../platform/caching/cached.ts'
import { allRows, among, type Rows } from '../columns/rows.ts'
import { kindFlags } from '../columns/tradeColumns.ts'
import { instrumentOf } from '../instruments/symbols.ts'
import { columnOf, type Groups, type Source } from './source.ts'

/** With a space before each word, so that a search for "so" finds `so: 20%` and not `also`. */
const spaced = (text: string) =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()}`

/** Cached, since a search is made at every key that is typed. */
const wordsOf = once((comments: Groups) =>
  Array.from(comments, ([text, rows]) => ({ text: spaced(text), rows })),
)

/** The trades in which each word, or each phrase in quotes, begins a word of the comment or names the symbol. */
export function rowsWithBrokerWords(source: Source, typed: string): Rows {
  const { columns } = source
  const column = columnOf(source, 'comment')
  const comments = wordsOf('groups' in column ? column.groups() : new Map())
  const terms = (typed.match(/["“][^"”]*["”]|[^\s"“”]+/g) ?? []).filter((term) => spaced(term).trim())
  return terms.reduce(
    (rows, term) => {
      const [words, instrument] = [spaced(term), instrumentOf(term.replace(/["“”]/g, ''))]
      const passes = new Uint8Array(kindFlags(columns, (kind) => kind.instrument === instrument))
      for (const comment of comments)
        if (comment.text.includes(words)) for (const row of comment.rows) passes[row] = 1
      return among(rows, passes)
    },
    allRows(terms.length > 0 ? columns.trades.at.length : 0),
  )
}
