// A note is stored line by line. A formatted line is Markdown and carries an invisible sign; any other line is the
// text as typed. So a plain note never gains formatting, whoever wrote it, and two notes can simply be joined.

/** A word joiner and an invisible plus, which no keyboard types. It ends the line, unless release 0.1 typed on. */
export const SIGN = '\u2060\u2064'

export type Part =
  | { text: string; bold?: boolean; italic?: boolean }
  /** A screenshot's SHA-256. */
  | { picture: string }
  | { trade: string; label: string }

export interface Line {
  style: 'text' | 'heading' | 'bullet' | 'number' | 'check'
  /** How many list items it is inside. */
  depth: number
  number?: number
  ticked?: boolean
  parts: Part[]
}

const INDENT = '    '
export const LINE_BREAK = /\r\n?|\n/
const START = /^(?:(?<hashes>##?) |(?<indent>(?: {4})*)(?:- \[(?<box>[ x])\]|(?<number>\d{1,9})\.|-) )/
const INLINE = new RegExp(
  [
    /\\[\\*[\]#.-]/,
    /!\[\]\(screenshot:(?<picture>[0-9a-f]{64})\)/,
    /\[(?<label>(?:\\.|[^\\[\]])+)\]\(\/trades\/(?<trade>[^ ()]+)\)/,
    /(?<stars>\*{1,3})(?!\s)(?<inner>(?:\\.|[^\\*])+)(?<!\s)\k<stars>/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gs',
)

const escaped = (text: string) => text.replace(/[\\*[\]]/g, '\\$&')
const unescaped = (text: string) => text.replace(/\\([\\*[\]#.-])/g, '$1')
const escapedId = (id: string) => id.replace(/[% ()]/g, (one) => `%${one.charCodeAt(0).toString(16)}`)
const unescapedId = (id: string) => id.replace(/%2[0589]/g, decodeURIComponent)
const unsigned = (text: string) => (text.includes(SIGN) ? text.replace(/[\u2060\u2064]/g, '') : text)

function readParts(markdown: string): Part[] {
  const parts: Part[] = []
  let end = 0
  function addTextUpTo(index: number): void {
    if (index > end) parts.push({ text: unescaped(markdown.slice(end, index)) })
  }
  for (const match of markdown.matchAll(INLINE)) {
    const { picture, trade, label = '', stars = '', inner = '' } = match.groups ?? {}
    if (match[0].startsWith('\\')) continue
    addTextUpTo(match.index)
    end = match.index + match[0].length
    if (picture) parts.push({ picture })
    else if (trade) parts.push({ trade: unescapedId(trade), label: unescaped(label) })
    else parts.push({ text: unescaped(inner), bold: stars.length > 1, italic: stars.length !== 2 })
  }
  addTextUpTo(markdown.length)
  return parts
}

function readLine(stored: string): Line {
  if (!stored.includes(SIGN)) return { style: 'text', depth: 0, parts: stored ? [{ text: stored }] : [] }
  const markdown = stored.replaceAll(SIGN, '')
  const start = START.exec(markdown)
  const { hashes, indent = '', box, number } = start?.groups ?? {}
  const line = { depth: indent.length / INDENT.length, parts: readParts(markdown.slice(start?.[0].length)) }
  if (hashes) return { ...line, style: 'heading' }
  if (box) return { ...line, style: 'check', ticked: box === 'x' }
  if (number) return { ...line, style: 'number', number: Number(number) }
  return { ...line, style: start ? 'bullet' : 'text' }
}

export const readLines = (note: string): Line[] => note.split(LINE_BREAK).map(readLine)

function writePart(part: Part): string {
  if ('picture' in part) return `![](screenshot:${part.picture})`
  if ('trade' in part) return `[${escaped(part.label)}](/trades/${escapedId(part.trade)})`
  const stars = '*'.repeat((part.bold ? 2 : 0) + (part.italic ? 1 : 0))
  // Markdown wants spaces outside the stars.
  return escaped(part.text).replace(/\S(.*\S)?/s, (words) => stars + words + stars)
}

function startOf({ style, depth, number = 1, ticked }: Line): string {
  const box = `- [${ticked ? 'x' : ' '}] `
  const starts = {
    text: '',
    heading: '## ',

    bullet: '- ',
    number: `${number}. `,
    check: box,
  }
  return INDENT.repeat(depth) + starts[style]
}

export function writeLine(line: Line): string {
  const { style, parts } = line
  const typed = parts.flatMap((part) => ('text' in part && !part.bold && !part.italic ? [part.text] : []))
  if (style === 'text' && typed.length === parts.length) return unsigned(typed.join(''))
  const markdown = unsigned(parts.map(writePart).join(''))
  const guarded = style === 'text' && START.test(markdown) ? markdown.replace(/[#.-]/, '\\$&') : markdown
  return startOf(line) + guarded + SIGN
}
