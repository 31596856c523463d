import { Button, Group, Select, SimpleGrid, Stack } from '@mantine/core'
import { TimeInput } from '@mantine/dates'
import { useForm } from '@mantine/form'
import {
  SESSIONS,
  sessionHoursSchema,
  USUAL_HOURS,
  type SessionHours,
} from '#shared/journal/settings/sessionHours.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Hint, Warning } from '../../platform/ui/Texts.tsx'
import { toast } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { allZones, searchZones } from '../../platform/ui/zones.ts'

function HoursForm({ saved }: { saved: SessionHours }) {
  const call = useClient()
  const form = useForm({
    initialValues: saved,
    validate: (hours) => ({
      order:
        sessionHoursSchema.safeParse(hours).error &&
        'Give four different times, in this order round the clock.',
    }),
  })
  const saving = useAction(
    'Sessions Not Saved',
    (sessionHours: SessionHours | null) => call('settings.update', { sessionHours }),
    () => toast('Sessions Saved', 'Every trade, old or new, goes by these hours.'),
  )
  return (
    <form onSubmit={form.onSubmit((hours) => saving.mutate(hours))}>
      <Stack>
        <Hint>A trade belongs to the session in which it opened. Each lasts until the next one starts.</Hint>
        <SimpleGrid cols={4} style={{ alignItems: 'end' }}>
          {SESSIONS.map((name, place) => (
            <TimeInput key={name} label={name} {...form.getInputProps(`starts.${place}`)} />
          ))}
        </SimpleGrid>
        {form.errors.order && <Warning>{form.errors.order}</Warning>}
        <Select
          label="On the clock of"
          searchable
          filter={searchZones}
          nothingFoundMessage="No such zone. Try the nearest large city."
          data={allZones(saved.zone).map((name) => ({ value: name, label: name.replaceAll('_', ' ') }))}
          {...form.getInputProps('zone')}
        />
        <Group>
          <Button type="submit" variant="default" disabled={!form.isDirty()} loading={saving.isPending}>
            Save Sessions
          </Button>
          {JSON.stringify(saved) !== JSON.stringify(USUAL_HOURS) && (
            <Button variant="subtle" onClick={() => saving.mutate(null)}>
              Reset
            </Button>
          )}
        </Group>
      </Stack>
    </form>
  )
}

export function SessionsPanel() {
  const saved = useAnswer('settings.get', {}).data?.sessionHours
  return <Panel title="Sessions">{saved && <HoursForm key={JSON.stringify(saved)} saved={saved} />}</Panel>
}
