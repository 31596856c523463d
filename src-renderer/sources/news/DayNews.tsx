import { Group, Stack, Text } from '@mantine/core'
import { IconTrash } from '@tabler/icons-react'
import { lazy, Suspense, useState } from 'react'
import { counted } from '#shared/platform/text/words.ts'
import { addDays, startOf, type Day } from '#shared/platform/time/days.ts'
import { wallText } from '#shared/platform/time/zones.ts'
import type { News } from '#shared/sources/news/calls.ts'
import { IMPACT_NAMES, type NewsEvent } from '#shared/sources/news/event.ts'
import { useUndoable } from '../../journal/undo/useUndoable.ts'
import { useAnswer, useClient, useZone } from '../../platform/api/queries.ts'
import { FilesButton, SmallButton } from '../../platform/ui/Buttons.tsx'
import { QuietIconButton } from '../../platform/ui/IconButton.tsx'
import { dotted } from '../../platform/ui/isolated.ts'
import { TextButton } from '../../platform/ui/Links.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint, SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import { Tint } from '../../platform/ui/Tint.tsx'
import { importCalendars } from './importCalendar.ts'

const EventDialog = lazy(() => import('./EventDialog.tsx'))

const UNTIMED = { day: 'All day', tentative: 'Tentative' }

function EventRow({ event }: { event: NewsEvent }) {
  const { id, at, timing, currency, impact, title, actual, forecast, previous } = event
  const [call, zone] = [useClient(), useZone()]
  const removing = useUndoable('Event Removed', title, (id: string) => call('news.remove', { id }))
  const figures = Object.entries({ Actual: actual, Forecast: forecast, Previous: previous }).flatMap(
    ([name, figure]) => (figure ? `${name} ${figure}` : []),
  )
  return (
    <Group component="li" gap="xs" wrap="nowrap" align="flex-start">
      <Hint w="4.4em" flex="none">
        {timing === 'timed' ? wallText(zone, at).slice(11, 16) : UNTIMED[timing]}
      </Hint>
      <Strong w="2.4em" flex="none">
        {currency}
      </Strong>
      <div style={{ flex: 1, minWidth: 0 }}>
        <Text size="sm" className="prose">
          {title}
        </Text>
        {figures.length > 0 && <SmallPrint>{dotted(figures)}</SmallPrint>}
      </div>
      {id && (
        <QuietIconButton
          label={`Remove ${title}`}
          Icon={IconTrash}
          my={-4}
          onClick={() => removing.mutate(id)}
        />
      )}
      <Tint color={impact === 'high' ? 'var(--caution)' : 'var(--mantine-color-dimmed)'}>
        {IMPACT_NAMES[impact]}
      </Tint>
    </Group>
  )
}

function NoCalendar({ hasPart }: { hasPart: boolean }) {
  const call = useClient()
  return (
    <>
      <Hint>
        Pipbook has no calendar for {hasPart && 'part of '}this day. MT5 sends its own through the exporter,
        or you can add the week's CSV from Forex Factory.
      </Hint>
      <FilesButton
        accept=".csv"
        onFiles={(files) => importCalendars(call, files)}
        variant="default"
        size="xs"
        style={{ alignSelf: 'start' }}
      >
        Add a Calendar File
      </FilesButton>
    </>
  )
}

function Events({ events, isCovered }: News) {
  const [showsAll, showAll] = useState(false)
  // MT5 lists dozens of small releases a day.
  const minor = events.length > 6 ? events.filter(({ impact, id }) => impact === 'low' && !id) : []
  const shown = events.filter((event) => showsAll || !minor.includes(event))
  shown.sort((a, b) => Number(a.timing === 'timed') - Number(b.timing === 'timed'))
  return (
    <Stack gap="xs">
      {shown.length > 0 && (
        <Stack component="ul" gap={6} m={0} p={0}>
          {shown.map((event, place) => (
            <EventRow key={event.id ?? place} event={event} />
          ))}
        </Stack>
      )}
      {minor.length > 0 && (
        <TextButton style={{ alignSelf: 'start' }} fz="sm" onClick={() => showAll(!showsAll)}>
          {showsAll ? 'Hide' : 'Show'} {counted(minor.length, 'low-impact event')}
        </TextButton>
      )}
      {isCovered && events.length === 0 && <Hint>The calendar lists nothing for this day.</Hint>}
      {!isCovered && <NoCalendar hasPart={events.some(({ id }) => !id)} />}
    </Stack>
  )
}

export function DayNews({ day }: { day: Day }) {
  const [zone, [addingTo, addTo]] = [useZone(), useState<Day>()]
  const news = useAnswer('news.list', { from: startOf(zone, day), to: startOf(zone, addDays(day, 1)) })
  return (
    <Panel title="News" actions={<SmallButton onClick={() => addTo(day)}>Add Event</SmallButton>}>
      <Loaded query={news} failure="Failed to fetch the news" height={80}>
        {(data) => <Events {...data} />}
      </Loaded>
      <Suspense>{addingTo && <EventDialog day={addingTo} onClose={() => addTo(undefined)} />}</Suspense>
    </Panel>
  )
}
