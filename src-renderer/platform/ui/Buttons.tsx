// The styles of button that screens share.
import { Button, FileButton, type ButtonProps } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { IconPlus } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { Link, type LinkProps } from 'react-router-dom'

/** For the actions of a panel or a row. */
export const SmallButton = Button.withProps({ size: 'xs', variant: 'default' })

/** Beside a line of small print. */
export const TinyButton = Button.withProps({ size: 'compact-xs', variant: 'default' })

/** In each row of a table, where frames would crowd. */
export const RowButton = Button.withProps({ size: 'compact-xs', variant: 'subtle' })

export const QuietButton = Button.withProps({ variant: 'subtle', color: 'gray', c: 'dimmed' })

export const AddButton = Button.withProps({ leftSection: <IconPlus size={16} /> })

export function LinkButton(button: ButtonProps & Pick<LinkProps, 'to' | 'state' | 'onClick'>) {
  return <Button component={Link} variant="default" {...button} />
}

interface DialogButtonProps extends Omit<ButtonProps, 'children'> {
  label: string
  /** The dialog. It is mounted only while it is open, so it starts afresh each time. */
  children(close: () => void): ReactNode
}

export function DialogButton({ label, children, ...button }: DialogButtonProps) {
  const [isOpen, { open, close }] = useDisclosure()
  return (
    <>
      <SmallButton {...button} onClick={open}>
        {label}
      </SmallButton>
      {isOpen && children(close)}
    </>
  )
}

interface FilesButtonProps extends ButtonProps {
  accept?: string
  onFiles(files: File[]): void
}

export function FilesButton({ accept, onFiles, ...button }: FilesButtonProps) {
  return (
    <FileButton multiple accept={accept} onChange={onFiles}>
      {(picker) => <Button {...picker} {...button} />}
    </FileButton>
  )
}
