import { Button, Divider, Group, NavLink, Popover, SimpleGrid, Space, Text } from '@mantine/core'
import { IconCalendar, IconSelector } from '@tabler/icons-react'
import { lazy, Suspense, useState } from 'react'
import { CALENDAR_PERIODS, RECENT_PERIODS, type Period } from '#shared/platform/time/periods.ts'
import { formatDay } from './format.ts'
import { useScope } from '../api/scope.ts'
import { PickerPopover } from './PickerPopover.tsx'

// The calendar is kept out of the first screen's JavaScript.
const DayInput = lazy(async () => ({ default: (await import('./DayInput.tsx')).DayInput }))

export const PERIOD_LABELS = {
  all: 'All time',
  today: 'Today',
  week: 'Past week',
  month: 'Past month',
  year: 'Past year',
  thisWeek: 'This week',
  lastWeek: 'Last week',
  thisMonth: 'This month',
  lastMonth: 'Last month',
  thisQuarter: 'This quarter',
  lastQuarter: 'Last quarter',
  thisYear: 'This year',
  lastYear: 'Last year',
}

export function describePeriod(period: Period): string {
  if (typeof period === 'string') return PERIOD_LABELS[period]
  const { from, to } = period
  if (from && to) return from === to ? formatDay(from) : `${formatDay(from)} – ${formatDay(to)}`
  return from ? `From ${formatDay(from)}` : to ? `Until ${formatDay(to)}` : PERIOD_LABELS.all
}

interface PeriodProps {
  period: Period
  onChange(period: Period): void
}

export function DateRange({ period, onChange }: PeriodProps) {
  const range = typeof period === 'object' ? period : {}
  return (
    <Suspense fallback={<Space w={282} h={67} />}>
      <Group gap="xs" p={6} wrap="nowrap">
        {(['from', 'to'] as const).map((end) => (
          <DayInput
            key={end}
            size="xs"
            label={end === 'from' ? 'From' : 'To'}
            placeholder="Any day"
            allowDeselect
            value={range[end] ?? null}
            onChange={(day) => onChange({ ...range, [end]: day ?? undefined })}
          />
        ))}
      </Group>
      {range.from && range.to && range.from > range.to && (
        <Text size="xs" c="var(--caution)" px={6}>
          The first day is after the last.
        </Text>
      )}
    </Suspense>
  )
}

export function PeriodSelect({ period, onChange, size }: PeriodProps & { size?: 'xs' }) {
  const [opened, setOpened] = useState(false)
  const option = (name: keyof typeof PERIOD_LABELS) => (
    <NavLink
      key={name}
      component="button"
      py={6}
      noWrap
      label={PERIOD_LABELS[name]}
      active={name === period}
      onClick={() => {
        onChange(name)
        setOpened(false)
      }}
    />
  )
  return (
    <PickerPopover opened={opened} onChange={setOpened}>
      <Popover.Target>
        <Button
          variant="default"
          size={size}
          fw={400}
          aria-label={`Period: ${describePeriod(period)}`}
          leftSection={<IconCalendar size={16} color="var(--mantine-color-dimmed)" />}
          rightSection={<IconSelector size={16} color="var(--mantine-color-dimmed)" />}
          onClick={() => setOpened(!opened)}
        >
          {describePeriod(period)}
        </Button>
      </Popover.Target>
      <Popover.Dropdown p={6}>
        <Group gap={6} align="flex-start" wrap="nowrap">
          <div>{RECENT_PERIODS.map(option)}</div>
          <Divider orientation="vertical" />
          <SimpleGrid cols={2} spacing={0}>
            {CALENDAR_PERIODS.map(option)}
          </SimpleGrid>
        </Group>
        <Divider my={6} />
        <DateRange period={period} onChange={onChange} />
      </Popover.Dropdown>
    </PickerPopover>
  )
}

/** The period that every screen is looking at. */
export function PeriodPicker() {
  return (
    <PeriodSelect
      period={useScope((scope) => scope.period)}
      onChange={(period) => useScope.setState({ period })}
    />
  )
}
