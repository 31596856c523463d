import type { TiptapEditorHTMLElement } from '@tiptap/core'

/** Puts the caret in a trade's note, after what it holds. */
export function focusNote(name: string): void {
  const field = document.querySelector<HTMLInputElement & TiptapEditorHTMLElement>(
    `[name=${name}]:not([type=hidden]), #note-${name}`,
  )
  // Focus alone would centre the field, and push the trade that it is about out of a small window.
  field?.focus({ preventScroll: true })
  field?.scrollIntoView({ block: 'nearest' })
  if (field?.editor) field.editor.commands.setTextSelection(field.editor.state.doc.content.size)
  else field?.setSelectionRange(field.value.length, field.value.length)
}

/** The name of the note that is being typed in, if one is. */
export function focusedNote(): string | undefined {
  const field = document.activeElement
  const isTypedIn = field?.matches('textarea, [contenteditable], input:not([type=radio])')
  return (isTypedIn && field?.getAttribute('name')) || undefined
}
