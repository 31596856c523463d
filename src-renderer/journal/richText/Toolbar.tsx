import { ActionIcon, FileButton } from '@mantine/core'
import {
  IconBold,
  IconHeading,
  IconItalic,
  IconLink,
  IconList,
  IconListCheck,
  IconListNumbers,
  IconPhotoPlus,
} from '@tabler/icons-react'
import type { ChainedCommands, Editor } from '@tiptap/core'
import { useEditorState } from '@tiptap/react'
import { memo, useState, type KeyboardEvent } from 'react'
import { MOD } from '../../platform/ui/KeyHints.tsx'
import classes from './richText.module.css'
import { TradePicker } from './TradePicker.tsx'

const format = (name: string, label: string, keys: string, Icon: typeof IconBold, run: Command) => ({
  name,
  label,
  title: `${label} (${MOD}+${keys})`,
  Icon,
  run,
})
type Command = (chain: ChainedCommands) => ChainedCommands

const FORMATS = [
  format('heading', 'Heading', 'Alt+3', IconHeading, (chain) => chain.toggleHeading({ level: 3 })),
  format('bold', 'Bold', 'B', IconBold, (chain) => chain.toggleBold()),
  format('italic', 'Italic', 'I', IconItalic, (chain) => chain.toggleItalic()),
  format('bulletList', 'Bullets', 'Shift+8', IconList, (chain) => chain.toggleBulletList()),
  format('orderedList', 'Numbers', 'Shift+7', IconListNumbers, (chain) => chain.toggleOrderedList()),
  format('taskList', 'Checkboxes', 'Shift+9', IconListCheck, (chain) => chain.toggleTaskList()),
]

const QUIET = { size: 24, variant: 'subtle', color: 'gray', c: 'dimmed', tabIndex: -1 }

/** The toolbar is one stop for Tab, and the arrows move along it. */
function moveAlong(event: KeyboardEvent) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
  if (!step) return
  event.preventDefault()
  const buttons = [...event.currentTarget.querySelectorAll('button')]
  buttons.at((buttons.findIndex((one) => one === event.target) + step) % buttons.length)?.focus()
}

interface ToolbarProps {
  editor: Editor
  isAdding: boolean
  onPictures(files: File[]): void
}

export const Toolbar = memo(function Toolbar({ editor, isAdding, onPictures }: ToolbarProps) {
  const active = useEditorState({ editor, selector: () => FORMATS.map(({ name }) => editor.isActive(name)) })
  const [isLinking, setLinking] = useState(false)
  function link(attrs?: { trade: string; label: string }) {
    editor.view.focus()
    if (attrs)
      editor.commands.insertContent([
        { type: 'tradeLink', attrs },
        { type: 'text', text: ' ' },
      ])
    setLinking(false)
  }
  function apply(run: Command) {
    editor.view.focus()
    run(editor.chain()).run()
  }
  if (isLinking) return <TradePicker onDone={link} onLeave={() => setLinking(false)} />
  return (
    <div
      role="toolbar"
      aria-label="Formatting"
      tabIndex={-1}
      className={classes.tools}
      onKeyDown={moveAlong}
      onMouseDown={(event) => event.preventDefault()}
    >
      {FORMATS.map(({ label, title, Icon, run }, index) => (
        <ActionIcon
          key={label}
          {...QUIET}
          {...(active[index] && { variant: 'light', color: undefined, c: undefined })}
          tabIndex={index === 0 ? 0 : -1}
          title={title}
          aria-label={label}
          aria-pressed={active[index]}
          onClick={() => apply(run)}
        >
          <Icon size={15} />
        </ActionIcon>
      ))}
      <FileButton multiple accept="image/*" onChange={onPictures}>
        {(picker) => (
          <ActionIcon {...QUIET} {...picker} title="Insert a picture, or paste one" loading={isAdding}>
            <IconPhotoPlus size={15} />
          </ActionIcon>
        )}
      </FileButton>
      <ActionIcon {...QUIET} title="Link to a trade" onClick={() => setLinking(true)}>
        <IconLink size={15} />
      </ActionIcon>
    </div>
  )
})
