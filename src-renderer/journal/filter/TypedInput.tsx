import { TextInput, type TextInputProps } from '@mantine/core'
import { useDebouncedCallback } from '@mantine/hooks'
import { useState } from 'react'

const TYPING_PAUSE = 120

interface TypedInputProps extends Omit<TextInputProps, 'value' | 'onChange' | 'error'> {
  value: string
  onSettle(text: string): void
  /** Says what is wrong with a text. That text is not passed on. */
  check?(text: string): string | undefined
}

/** A box that tells of its text once typing pauses, so that a word is one question to the core and not six. */
export function TypedInput({ value, onSettle, check, ...input }: TypedInputProps) {
  // `over` is the value that the text stands for. Any other value has come from elsewhere, and replaces the text.
  const [typed, setTyped] = useState<{ text: string; isSettled: boolean; over?: string }>()
  if (typed?.isSettled && typed.over === undefined) setTyped({ ...typed, over: value })
  else if (typed?.isSettled && typed.over !== value) setTyped(undefined)
  const settle = useDebouncedCallback(
    (text: string) => {
      if (!check?.(text)) onSettle(text)
      setTyped({ text, isSettled: true })
    },
    { delay: TYPING_PAUSE, flushOnUnmount: true },
  )
  return (
    <TextInput
      autoComplete="off"
      maxLength={200}
      value={typed?.text ?? value}
      error={typed?.isSettled && check?.(typed.text)}
      onChange={({ target }) => {
        setTyped({ text: target.value, isSettled: false })
        settle(target.value)
      }}
      onBlur={() => settle.flush()}
      {...input}
    />
  )
}
