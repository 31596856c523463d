// The styles of button that screens share.
import { Button, FileButton, type ButtonProps } from '@mantine/core'
import { IconPlus } from '@tabler/icons-react'
import { Link, type LinkProps } from 'react-router-dom'

/** For the actions of a panel or a row. */
export const SmallButton = Button.withProps({ size: 'xs', variant: 'default' })

export const QuietButton = Button.withProps({ variant: 'subtle', color: 'gray', c: 'dimmed' })

export const AddButton = Button.withProps({ leftSection: <IconPlus size={16} /> })

export function LinkButton(button: ButtonProps & Pick<LinkProps, 'to' | 'state' | 'onClick'>) {
  return <Button component={Link} variant="default" {...button} />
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
