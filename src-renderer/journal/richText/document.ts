// Between a note's lines and the editor's tree.
import type { JSONContent } from '@tiptap/core'
import type { Node } from '@tiptap/pm/model'
import { readLines, writeLine, type Line, type Part } from '#shared/platform/markdown/lines.ts'

const LISTS = { bullet: 'bulletList', number: 'orderedList', check: 'taskList' }

type Branch = JSONContent & { content: JSONContent[] }

function inlineOf(part: Part): JSONContent {
  if (!('text' in part)) return { type: 'picture' in part ? 'picture' : 'tradeLink', attrs: part }
  const marks = (['bold', 'italic'] as const).filter((mark) => part[mark]).map((type) => ({ type }))
  return { type: 'text', text: part.text, marks }
}

function continues({ type, attrs, content = [] }: JSONContent, list: string, number?: number): boolean {
  return type === list && (number === undefined || number === attrs?.start + content.length)
}

export function documentOf(note: string): JSONContent {
  const root: Branch = { type: 'doc', content: [] }
  /** The list items that the next line can be inside, outermost first. */
  let open: Branch[] = []
  for (const { style, depth, number, ticked, parts } of readLines(note)) {
    const block = { type: style === 'heading' ? 'heading' : 'paragraph', content: parts.map(inlineOf) }
    open = open.slice(0, depth)
    const siblings = (open.at(-1) ?? root).content
    if (style === 'text' || style === 'heading') {
      siblings.push(block)
      continue
    }
    if (!continues(siblings.at(-1) ?? {}, LISTS[style], number))
      siblings.push({ type: LISTS[style], attrs: { start: number }, content: [] })
    const item = {
      type: style === 'check' ? 'taskItem' : 'listItem',
      attrs: { checked: ticked },
      content: [block],
    }
    siblings.at(-1)?.content?.push(item)
    open.push(item)
  }
  return root
}

function partOf({ type, text = '', marks, attrs }: Node): Part {
  if (type.name === 'picture') return { picture: attrs.picture }
  if (type.name === 'tradeLink') return { trade: attrs.trade, label: attrs.label }
  const has = (name: string) => marks.some((mark) => mark.type.name === name)
  return { text, bold: has('bold'), italic: has('italic') }
}

function linesOf(block: Node, depth: number): Line[] {
  const { name } = block.type
  if (block.isTextblock)
    return [{ style: name === 'heading' ? 'heading' : 'text', depth, parts: block.children.map(partOf) }]
  const style = name === LISTS.check ? 'check' : name === LISTS.number ? 'number' : 'bullet'
  return block.children.flatMap(({ attrs, children: [words, ...lists] }, index): Line[] => [
    {
      style,
      depth,
      number: (block.attrs.start ?? 1) + index,
      ticked: attrs.checked,
      parts: words?.children.map(partOf) ?? [],
    },
    ...lists.flatMap((list) => linesOf(list, depth + 1)),
  ])
}

/** A keystroke makes one new block, and the others are the same objects as before. */
const written = new WeakMap<Node, string>()

export function noteOf(document: Node): string {
  const blocks = document.children.map((block) => {
    const text = written.get(block) ?? linesOf(block, 0).map(writeLine).join('\n')
    written.set(block, text)
    return text
  })
  return blocks.join('\n')
}

/** The editor's position for a place in the stored text. In a formatted line, that is the line's end. */
export function positionAt(document: Node, note: string, offset: number): number {
  const before = note.slice(0, offset).split('\n')
  const row = before.length - 1
  const places: number[] = []
  const isPlain = (line: Node, parent: Node | null) =>
    parent === document && line.textContent === note.split('\n')[row]
  document.descendants((node, position, parent) => {
    if (!node.isTextblock) return true
    const isThere = places.length === row && isPlain(node, parent)
    places.push(position + 1 + (isThere ? (before[row]?.length ?? 0) : node.content.size))
    return false
  })
  return places[row] ?? 1
}
