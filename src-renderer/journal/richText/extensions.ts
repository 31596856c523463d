// What a note can hold. Nothing else survives a paste, and no node has an address that could be loaded.
import { Extension, Node, type NodeViewRenderer } from '@tiptap/core'
import { ListItem, TaskItem, TaskList } from '@tiptap/extension-list'
import { StarterKit } from '@tiptap/starter-kit'
import { SHA_256 } from '#shared/journal/screenshots/citations.ts'

const ITEM = 'paragraph (bulletList | orderedList | taskList)*'
const INLINE = { group: 'inline', inline: true, atom: true, marks: '' }

const unrendered = { default: '', rendered: false, parseHTML: () => null }

const picture = Node.create({
  ...INLINE,
  name: 'picture',
  addAttributes: () => ({ picture: unrendered }),
  parseHTML: () => [
    {
      tag: 'span[data-picture]',
      getAttrs: ({ dataset }) => SHA_256.test(dataset.picture ?? '') && { picture: dataset.picture },
    },
  ],
  renderHTML: ({ node }) => ['span', { 'data-picture': node.attrs.picture }],
  renderText: () => '(picture)',
})

const tradeLink = Node.create({
  ...INLINE,
  name: 'tradeLink',
  addAttributes: () => ({ trade: unrendered, label: unrendered }),
  parseHTML: () => [
    {
      tag: 'span[data-trade]',
      getAttrs: ({ dataset, textContent }) => ({ trade: dataset.trade, label: textContent }),
    },
  ],
  renderHTML: ({ node }) => ['span', { 'data-trade': node.attrs.trade }, node.attrs.label],
  renderText: ({ node }) => node.attrs.label,
})

/** A note has one kind of line break. Shift+Enter is for the review queue, where Enter moves on. */
const newLine = Extension.create({
  name: 'newLine',
  addKeyboardShortcuts: () => ({
    'Shift-Enter': ({ editor }) =>
      editor.commands.first(({ commands }) => [
        () => commands.splitListItem('listItem'),
        () => commands.splitListItem('taskItem'),
        () => commands.splitBlock(),
      ]),
  }),
})

/** `inlineView` draws pictures and links. */
export const noteExtensions = (inlineView: NodeViewRenderer) => [
  StarterKit.configure({
    heading: { levels: [3] },
    blockquote: false,
    code: false,
    codeBlock: false,
    hardBreak: false,
    horizontalRule: false,
    link: false,
    listItem: false,
    strike: false,
    underline: false,
    // It would add a line to a note that was only opened.
    trailingNode: false,
  }),
  ListItem.extend({ content: ITEM }),
  TaskList,
  TaskItem.extend({ content: ITEM }).configure({
    nested: true,
    a11y: { checkboxLabel: (item) => item.firstChild?.textContent || 'Checkbox' },
  }),
  ...[picture, tradeLink].map((node) => node.extend({ addNodeView: () => inlineView })),
  newLine,
]
