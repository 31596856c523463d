import { Button, Divider, Group, NavLink, Popover, ScrollArea, Stack, Text, TextInput } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { IconBookmark, IconDeviceFloppy, IconPencil, IconTrash } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { LONGEST_LABEL } from '#shared/journal/fields/texts.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import type { View } from '#shared/journal/views/calls.ts'
import type { Input } from '#shared/platform/api/call.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { QuietIconButton } from '../../platform/ui/IconButton.tsx'
import { PickerPopover } from '../../platform/ui/PickerPopover.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { toast, toastWithUndo } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { focusFirst } from './focusFirst.ts'
import type { FilterProps } from './SimpleFilters.tsx'
import { isSameFilter, useViewName } from './useViews.ts'

type Change = Omit<Input<'views.update'>, 'id'>

function NameForm({
  label,
  initial = '',
  onSave,
}: {
  label: string
  initial?: string
  onSave(name: string): Promise<unknown>
}) {
  const [name, setName] = useState(initial)
  const saving = useMutation({ mutationFn: onSave })
  return (
    <form
      ref={focusFirst}
      onSubmit={(event) => {
        event.preventDefault()
        saving.mutate(name)
      }}
    >
      <Group gap="xs" align="flex-start" wrap="nowrap">
        <TextInput
          aria-label={label}
          placeholder={label}
          flex={1}
          maxLength={LONGEST_LABEL}
          data-autofocus
          value={name}
          error={saving.error?.message}
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit" disabled={name.trim() === ''} loading={saving.isPending}>
          Save
        </Button>
      </Group>
    </form>
  )
}

function ViewRow({ view, filter, onChange }: FilterProps & { view: View }) {
  const call = useClient()
  const { id, name } = view
  const [isRenaming, renaming] = useDisclosure()
  const update = (change: Change) => call('views.update', { id, ...change })
  const undo = (back: Change) => update(back).then(() => toast('Undone', name))
  const changing = useAction(
    'Failed to change the view',
    ({ change }: { title: string; change: Change; back: Change }) => update(change),
    (_, { title, back }) => toastWithUndo(title, name, () => undo(back)),
  )
  if (isRenaming)
    return (
      <NameForm
        label="New name"
        initial={name}
        onSave={(next) => update({ name: next }).then(renaming.close)}
      />
    )
  const isShown = isSameFilter(view.filter, filter)
  const opens = (label: string, own: TradeFilter) => (
    <NavLink
      component="button"
      py={6}
      noWrap
      label={label}
      title={label}
      active={isSameFilter(own, filter)}
      onClick={() => onChange(own)}
    />
  )
  return (
    <>
      <Group gap={0} wrap="nowrap">
        {opens(name, view.filter)}
        {filter.length > 0 && (!isShown || view.otherFilters.length > 0) && (
          <QuietIconButton
            label={`Update ${name} to this filter`}
            title="Update to this filter"
            Icon={IconDeviceFloppy}
            onClick={() =>
              changing.mutate({ title: 'View Updated', change: { filter }, back: { filter: view.filter } })
            }
          />
        )}
        <QuietIconButton label={`Rename ${name}`} title="Rename" Icon={IconPencil} onClick={renaming.open} />
        <QuietIconButton
          label={`Delete ${name}`}
          title="Delete"
          Icon={IconTrash}
          onClick={() =>
            changing.mutate({ title: 'View Deleted', change: { deleted: true }, back: { deleted: false } })
          }
        />
      </Group>
      {view.otherFilters.map((other, index) => (
        <Group key={index} pl="md">
          {opens('As saved on another computer', other)}
        </Group>
      ))}
    </>
  )
}

export function ViewsButton({ filter, onChange }: FilterProps) {
  const call = useClient()
  const query = useAnswer('views.list', {})
  const name = useViewName(filter)
  const [opened, setOpened] = useState(false)
  const canSave = filter.length > 0 && !name
  function open(next: TradeFilter) {
    setOpened(false)
    onChange(next)
  }
  return (
    <PickerPopover opened={opened} onChange={setOpened} width={340}>
      <Popover.Target>
        <Button
          variant={name ? 'light' : 'default'}
          fw={400}
          size="xs"
          px={8}
          aria-label={name ? `Views: ${name}` : 'Views'}
          leftSection={<IconBookmark size={15} />}
          onClick={() => setOpened(!opened)}
        >
          <Text span inherit truncate maw={160} lh="md">
            {name ?? 'Views'}
          </Text>
        </Button>
      </Popover.Target>
      <Popover.Dropdown p="xs">
        <Loaded query={query} failure="Failed to fetch views" height={36}>
          {(views) => (
            <Stack gap="xs">
              {views.length > 0 && (
                <ScrollArea.Autosize
                  mah="45vh"
                  type="auto"
                  scrollbars="y"
                  styles={{ content: { display: 'block' } }}
                >
                  {views.map((view) => (
                    <ViewRow key={view.id} view={view} filter={filter} onChange={open} />
                  ))}
                </ScrollArea.Autosize>
              )}
              {views.length > 0 && canSave && <Divider />}
              {canSave && (
                <NameForm
                  label="Save this filter as"
                  onSave={(typed) =>
                    call('views.create', { name: typed, filter }).then(() => setOpened(false))
                  }
                />
              )}
              {views.length === 0 && !canSave && (
                <SmallPrint>Set a filter or a period, then save it here under a name.</SmallPrint>
              )}
            </Stack>
          )}
        </Loaded>
      </Popover.Dropdown>
    </PickerPopover>
  )
}
