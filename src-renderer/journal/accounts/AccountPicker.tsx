import { Button, Popover, Space, Text, VisuallyHidden } from '@mantine/core'
import { IconSelector, IconWallet } from '@tabler/icons-react'
import { lazy, Suspense, useState } from 'react'
import { countByKind } from '#shared/journal/accounts/shownAccounts.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { PickerPopover } from '../../platform/ui/PickerPopover.tsx'
import { useShownAccounts } from './useShownAccounts.ts'

const AccountMenu = lazy(async () => ({ default: (await import('./AccountMenu.tsx')).AccountMenu }))

export function AccountPicker() {
  const { name, leftOut } = useShownAccounts()
  const [opened, setOpened] = useState(false)
  const omission = leftOut.length > 0 ? `Leaves out ${countByKind(leftOut)}` : undefined
  return (
    <PickerPopover opened={opened} onChange={setOpened} width={380}>
      <Popover.Target>
        <Button
          variant="default"
          fw={400}
          miw={130}
          maw={420}
          style={{ flexShrink: 1000 }}
          styles={{
            label: { display: 'block', height: 'auto', flex: 1, textAlign: 'start', textBox: 'normal' },
          }}
          title={omission}
          leftSection={<IconWallet size={16} color="var(--mantine-color-dimmed)" />}
          rightSection={<IconSelector size={16} color="var(--mantine-color-dimmed)" />}
          onClick={() => setOpened(!opened)}
        >
          <VisuallyHidden>Showing:</VisuallyHidden>
          <Text span display="block" inherit lh="17px" truncate>
            {isolated(name)}
          </Text>
          {omission && (
            <Text span display="block" fz={11} lh="14px" c="dimmed" truncate>
              {omission}
            </Text>
          )}
        </Button>
      </Popover.Target>
      <Popover.Dropdown p={6}>
        <Suspense fallback={<Space h={120} />}>
          <AccountMenu onDone={() => setOpened(false)} />
        </Suspense>
      </Popover.Dropdown>
    </PickerPopover>
  )
}
