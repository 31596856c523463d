import { Group, Paper, Stack, Title } from '@mantine/core'
import { IconArrowLeft } from '@tabler/icons-react'
import { useNavigate } from 'react-router-dom'
import type { Mentee } from '#shared/coaching/humanMentors/protocol.ts'
import { isShown } from '#shared/journal/fields/field.ts'
import { NOTES } from '#shared/journal/fields/fields.ts'
import type { SharedTrade } from '#shared/coaching/humanMentors/views.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { formatMoment } from '../../platform/ui/format.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Entry, noteTexts, pricesOf } from './Brief.tsx'
import { Gallery } from './Gallery.tsx'
import { Outcome } from './Outcome.tsx'
import { menteePath } from './paths.ts'
import { useFromServer } from './queries.ts'
import { Thread } from './Thread.tsx'
import { LeftInBox } from './Unfinished.tsx'
import { describeHeading, nameOf } from './words.ts'
import { Written } from './Written.tsx'

/** The others are shown with the entry, and the risk with the outcome. */
const LATER_NOTES = NOTES.filter((note) => !isShown(note, []) && note.id !== 'risk')

function Sheet({ mentee, trade }: { mentee: Mentee; trade: SharedTrade }) {
  const { id, zone, outcome, screenshots } = trade
  const price = pricesOf(trade, outcome.closings)
  const exits = outcome.closings.map((one) => `${formatMoment(one.at, zone)} at ${price(one.price)}`)
  const ownTexts = trade.ownFields.map(({ label, text }): [string, string] => [label, text])
  return (
    <>
      <Paper withBorder px="md" py="sm">
        <Outcome outcome={outcome} entry={trade} />
      </Paper>
      <div className="trade-sheet">
        <Stack miw={0}>
          <Panel title="Facts">
            <Stack gap="sm">
              <Entry brief={trade} zone={zone} />
              <Written
                texts={Object.entries({
                  Closed: exits.join('\n'),
                  'Last stop': trade.lastStop && price(trade.lastStop),
                  Account: trade.account,
                })}
              />
            </Stack>
          </Panel>
          {screenshots.length > 0 && (
            <Panel title="Screenshots">
              <Gallery
                mentorship={mentee.id}
                source={{ trade: id }}
                hashes={screenshots}
                pictures={trade.pictures}
                columns={Math.min(2, screenshots.length)}
              />
            </Panel>
          )}
        </Stack>
        <Stack miw={0}>
          <Panel title="Notes">
            <Written
              texts={[
                ...noteTexts(LATER_NOTES, { ...trade, rationale: trade.rationales.join('\n\n') }),
                ...ownTexts,
              ]}
              whenNone={`${nameOf(mentee)} has written nothing on this trade.`}
            />
          </Panel>
          <Panel title="Comments">
            <Thread
              mentorship={mentee.id}
              subject={{ kind: 'trade', id }}
              other={nameOf(mentee)}
              own="mentor"
              comments={trade.comments}
            />
          </Panel>
        </Stack>
      </div>
    </>
  )
}

export function SharedTradeSheet({ mentee, trade }: { mentee: Mentee; trade: string }) {
  const navigate = useNavigate()
  const query = useFromServer('mentoring.trade', { mentorship: mentee.id, trade })
  return (
    <>
      <Group gap="sm">
        <SmallButton
          leftSection={<IconArrowLeft size={14} />}
          onClick={() => (history.state?.idx > 0 ? navigate(-1) : navigate(menteePath(mentee.id)))}
        >
          Back
        </SmallButton>
        {query.isSuccess && <Title order={2}>{describeHeading(query.data)}</Title>}
      </Group>
      <Loaded query={query} failure="Failed to fetch the trade" height={420}>
        {(shown) => <Sheet mentee={mentee} trade={shown} />}
      </Loaded>
      {query.isError && <LeftInBox mentorship={mentee.id} subject={{ kind: 'trade', id: trade }} />}
    </>
  )
}
