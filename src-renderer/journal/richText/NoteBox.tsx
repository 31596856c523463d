import { Box, Input } from '@mantine/core'
import { useEffect, useId, useRef, useState, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { LONGEST_NOTE } from '#shared/journal/fields/texts.ts'
import { logCrash } from '../../platform/api/logCrash.ts'
import { TextButton } from '../../platform/ui/Links.tsx'
import type { BoxProps, Caret } from './boxProps.ts'
import type { RichEditor } from './RichEditor.tsx'
import classes from './richText.module.css'

let loaded: typeof RichEditor | undefined

/** Until the editor has loaded, or if it never does, a plain box takes what is typed. */
function useEditorWhenLoaded() {
  const [editor, setEditor] = useState<{ Editor?: typeof RichEditor; caret?: Caret }>({ Editor: loaded })
  const box = useRef<HTMLTextAreaElement>(null)
  const isComposing = useRef(false)
  function takeOver() {
    const plain = box.current
    if (!plain || !loaded || isComposing.current) return
    const caret: Caret = [plain.selectionStart, plain.selectionEnd]
    // At once, so that no keystroke falls between the two.
    flushSync(() =>
      setEditor({ Editor: loaded, caret: plain === document.activeElement ? caret : undefined }),
    )
  }
  useEffect(() => {
    import('./RichEditor.tsx').then((module) => {
      loaded = module.RichEditor
      takeOver()
    }, logCrash)
  }, [])
  const plainBox = {
    ref: box,
    onCompositionStart: () => void (isComposing.current = true),
    onCompositionEnd() {
      isComposing.current = false
      setTimeout(takeOver)
    },
  }
  return { ...editor, plainBox }
}

export interface NoteBoxProps extends BoxProps {
  label: ReactNode
  id?: string
  name?: string
  minRows?: number
  maxRows?: number
  /** Offered while the note is empty. */
  template?: string
}

/** A field for a note with formatting. */
export function NoteBox({
  label,
  name = '',
  minRows = 3,
  maxRows = 24,
  template,
  id: given,
  ...box
}: NoteBoxProps) {
  const { value, onChange, onSettle, ...plain } = box
  const ownId = useId()
  const id = given ?? `${ownId}-text`
  const { Editor, caret, plainBox } = useEditorWhenLoaded()
  const error =
    value.length > LONGEST_NOTE && 'This is over 30,000 characters. Shorten it, and it will be saved.'
  const attributes = {
    id,
    name,
    dir: 'auto',
    'aria-labelledby': `${ownId}-label`,
    ...(error && { 'aria-invalid': 'true' as const, 'aria-describedby': `${ownId}-error` }),
  }
  const focus = () => document.getElementById(id)?.focus()
  function startFrom(text: string) {
    // Before the focus, or the browser goes on typing where the empty note's caret was.
    flushSync(() => onChange(text))
    focus()
  }
  const offer = template && value === '' && !box.disabled && (
    <TextButton size="xs" ml="auto" pr={6} onClick={() => startFrom(template)}>
      Use template
    </TextButton>
  )
  return (
    <Input.Wrapper id={ownId} label={label} labelElement="div" labelProps={{ onClick: focus }} error={error}>
      <Box data-note className={classes.box} style={{ '--least': minRows - 1, '--most': maxRows }}>
        {Editor ? (
          <Editor {...box} attributes={attributes} caret={caret}>
            {offer}
          </Editor>
        ) : (
          <>
            <textarea
              {...attributes}
              {...plain}
              {...plainBox}
              className={classes.field}
              value={value}
              onChange={(event) => onChange(event.target.value)}
              onBlur={onSettle}
            />
            <div className={classes.foot}>{offer}</div>
          </>
        )}
      </Box>
    </Input.Wrapper>
  )
}
