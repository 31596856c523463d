import { ActionIcon, type ActionIconProps } from '@mantine/core'
import type { Icon as TablerIcon } from '@tabler/icons-react'

interface IconButtonProps extends ActionIconProps {
  label: string
  title?: string
  Icon: TablerIcon
  onClick(): void
}

export function IconButton({ label, Icon, ...button }: IconButtonProps) {
  return (
    <ActionIcon variant="default" size={36} aria-label={label} title={label} {...button}>
      <Icon size={17} />
    </ActionIcon>
  )
}

/** With no frame, for a row's actions or a corner of the window. */
export function QuietIconButton({ label, Icon, ...button }: IconButtonProps) {
  return (
    <ActionIcon variant="subtle" color="gray" c="dimmed" aria-label={label} {...button}>
      <Icon size={button.size === 'lg' ? 18 : 16} />
    </ActionIcon>
  )
}
