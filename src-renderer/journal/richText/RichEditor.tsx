import type { Editor } from '@tiptap/core'
import { Fragment, Slice } from '@tiptap/pm/model'
import { EditorState, TextSelection } from '@tiptap/pm/state'
import type { EditorProps } from '@tiptap/pm/view'
import {
  EditorContent,
  NodeViewWrapper,
  ReactNodeViewRenderer,
  useEditor,
  type NodeViewProps,
} from '@tiptap/react'
import { useLayoutEffect, useMemo, useRef, useState, type ClipboardEvent, type ReactNode } from 'react'
import { LARGEST_SCREENSHOT, TOO_LARGE } from '#shared/journal/screenshots/calls.ts'
import { LINE_BREAK } from '#shared/platform/markdown/lines.ts'
import { useClient } from '../../platform/api/queries.ts'
import { useAction } from '../../platform/ui/useAction.ts'
import { documentOf, noteOf, positionAt } from './document.ts'
import type { BoxProps, Caret } from './boxProps.ts'
import { noteExtensions } from './extensions.ts'
import { NotePicture, TradeLink } from './NoteView.tsx'
import classes from './richText.module.css'
import { Toolbar } from './Toolbar.tsx'

function InlineView({ node: { attrs } }: NodeViewProps) {
  return (
    <NodeViewWrapper as="span">
      {attrs.picture ? (
        <NotePicture hash={attrs.picture} />
      ) : (
        <TradeLink trade={attrs.trade} label={attrs.label} />
      )}
    </NodeViewWrapper>
  )
}

const EXTENSIONS = noteExtensions(ReactNodeViewRenderer(InlineView))

/** The editor would swallow these, and the screen around it needs them. */
const isForScreen = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) =>
  key === 'Escape' || (key === 'Enter' && (ctrlKey || metaKey)) || (altKey && /^Arrow(Up|Down)$/.test(key))

const HANDLING: EditorProps = {
  handleDOMEvents: { keydown: (_, event) => isForScreen(event) },
  // The usual parser drops empty lines.
  clipboardTextParser(text, _at, _plain, { state: { schema } }) {
    const lines = text
      .split(LINE_BREAK)
      .map((line) => schema.node('paragraph', null, line ? schema.text(line) : []))
    return new Slice(Fragment.from(lines), 1, 1)
  },
}

/** Puts another text in the editor, with no history: Undo must not bring back what a sync replaced. */
function show({ view, schema }: Editor, note: string): void {
  const { plugins, selection } = view.state
  const doc = schema.nodeFromJSON(documentOf(note))
  // In a template, typing starts under the first heading.
  const heading = selection.head <= 1 && doc.firstChild?.type.name === 'heading' ? doc.firstChild : undefined
  const near = TextSelection.near(
    doc.resolve(Math.min(heading?.nodeSize ?? selection.head, doc.content.size)),
  )
  view.updateState(EditorState.create({ doc, plugins, selection: near }))
}

const CORE_OPTIONS = { clipboardTextSerializer: { blockSeparator: '\n' } }

/** The same object while nothing in it changes, since a new one has the editor redraw. */
function useEditorProps({ attributes, disabled, placeholder = '' }: RichEditorProps): EditorProps {
  const key = JSON.stringify({
    ...attributes,
    class: `${classes.field} ${classes.note}`,
    role: 'textbox',
    'aria-multiline': 'true',
    'aria-placeholder': placeholder,
    ...(disabled && { 'aria-disabled': 'true' }),
  })
  return useMemo(() => ({ ...HANDLING, attributes: JSON.parse(key) }), [key])
}

interface RichEditorProps extends BoxProps {
  attributes: Record<string, string>
  caret: Caret | undefined
  /** Goes after the toolbar. */
  children: ReactNode
}

export function RichEditor(props: RichEditorProps) {
  const { value, onChange, onSettle, onKeyDown, disabled = false, placeholder = '', caret } = props
  const call = useClient()
  const shown = useRef(value)
  const [content] = useState(() => documentOf(value))
  const editor = useEditor({
    extensions: EXTENSIONS,
    content,
    editable: !disabled,
    injectCSS: false,
    // Markup that is typed or pasted stays text.
    enableInputRules: false,
    enablePasteRules: false,
    coreExtensionOptions: CORE_OPTIONS,
    editorProps: useEditorProps(props),
    onUpdate({ editor: { state, view } }) {
      const note = noteOf(state.doc)
      if (note === shown.current) return
      shown.current = note
      onChange(note)
      // A paste or a tick changes the note with no input event, and forms listen for one.
      view.dom.parentElement?.dispatchEvent(new Event('input', { bubbles: true }))
    },
    onBlur: () => onSettle?.(),
  })

  useLayoutEffect(() => {
    if (value === shown.current) return
    shown.current = value
    show(editor, value)
  })
  useLayoutEffect(() => editor.setEditable(!disabled, false), [editor, disabled])
  useLayoutEffect(() => {
    if (!caret) return
    const [from = 1, to = 1] = caret.map((offset) => positionAt(editor.state.doc, shown.current, offset))
    editor.commands.setTextSelection({ from, to })
    editor.view.focus()
  }, [editor, caret])

  const adding = useAction('Picture Not Added', async (files: File[]) => {
    for (const file of files) {
      if (file.size > LARGEST_SCREENSHOT) throw new Error(TOO_LARGE)
      const { hash } = await call('notes.addPicture', { bytes: new Uint8Array(await file.arrayBuffer()) })
      if (editor.isDestroyed) throw new Error('The note was closed first. Paste the picture again.')
      editor.commands.insertContent({ type: 'picture', attrs: { picture: hash } })
      onSettle?.()
    }
  })

  /** Only what was copied from a note keeps its formatting. */
  function onPaste(event: ClipboardEvent) {
    const { files } = event.clipboardData
    const text = event.clipboardData.getData('text/plain')
    const isOwn = event.clipboardData.getData('text/html').includes('data-pm-slice')
    if (isOwn || disabled) return
    event.preventDefault()
    event.stopPropagation()
    // Text copied from a document comes with a picture of itself.
    if (text) editor.view.pasteText(text)
    else if (files.length > 0) adding.mutate([...files])
  }

  return (
    <>
      <EditorContent
        editor={editor}
        className={classes.editor}
        data-placeholder={value === '' ? placeholder : undefined}
        onKeyDownCapture={onKeyDown}
        onPasteCapture={onPaste}
      />
      <div className={classes.foot}>
        {!disabled && <Toolbar editor={editor} isAdding={adding.isPending} onPictures={adding.mutate} />}
        {props.children}
      </div>
    </>
  )
}
