import { ActionIcon, Checkbox, Popover, ScrollArea, Stack, Text } from '@mantine/core'
import { IconCopy } from '@tabler/icons-react'
import { useAccounts } from '../../platform/api/queries.ts'
import { PickerPopover } from '../../platform/ui/PickerPopover.tsx'
import { copyingFrom, riskOf, type OrderDraft } from './orderDraft.ts'

interface CopyPickerProps {
  account: string
  draft: OrderDraft
  change(changes: Partial<OrderDraft>): void
}

/** The other accounts that take the same trade. */
export function CopyPicker({ account, draft, change }: CopyPickerProps) {
  const others = useAccounts().filter(
    ({ id, kind, archived }) => id !== account && !archived && kind !== 'backtest',
  )
  const chosen = copyingFrom(draft, account).filter((id) => others.some((other) => other.id === id))
  if (others.length === 0) return null
  function choose(ids: string[]) {
    const risk = riskOf(draft, account)
    // An amount of money means something else in another account.
    const shared = risk.unit === 'percent' ? risk : { text: '1', unit: 'percent' as const }
    const risks = { ...Object.fromEntries(ids.map((id) => [id, shared])), ...draft.risks, [account]: risk }
    change({ account, together: ids.length > 0 ? [account, ...ids] : [], risks })
  }
  return (
    <PickerPopover position="bottom-end">
      <Popover.Target>
        <ActionIcon
          size={30}
          variant={chosen.length > 0 ? 'light' : 'default'}
          aria-label="Size other accounts too"
          title="Size other accounts too"
        >
          <IconCopy size={16} />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown p="xs" maw={300}>
        <Checkbox.Group
          size="xs"
          label={
            <Text size="xs" fw={600} span>
              Also size
            </Text>
          }
          value={chosen}
          onChange={choose}
        >
          <ScrollArea.Autosize mah={260}>
            <Stack gap={8} py={4}>
              {others.map(({ id, name }) => (
                <Checkbox key={id} size="xs" value={id} label={name} />
              ))}
            </Stack>
          </ScrollArea.Autosize>
        </Checkbox.Group>
      </Popover.Dropdown>
    </PickerPopover>
  )
}
