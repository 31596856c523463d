import { Button, Group } from '@mantine/core'
import type { ReactNode } from 'react'
import { SmallPrint, Strong } from './Texts.tsx'

export function RestoreButton({ name, onClick }: { name: string; onClick(): void }) {
  return (
    <Button size="xs" variant="light" flex="none" aria-label={`Restore ${name}`} onClick={onClick}>
      Restore
    </Button>
  )
}

export function TrashRow({
  title,
  detail,
  children,
}: {
  title: string
  detail: string
  children: ReactNode
}) {
  return (
    <Group p="sm" justify="space-between" wrap="nowrap">
      <div className="prose">
        <Strong>{title}</Strong>
        <SmallPrint>{detail}</SmallPrint>
      </div>
      {children}
    </Group>
  )
}
