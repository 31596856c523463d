import { Group, Select } from '@mantine/core'
import type { Mentee } from '#shared/coaching/humanMentors/protocol.ts'
import { RECENT_PERIODS } from '#shared/platform/time/periods.ts'
import { PERIOD_LABELS } from '../../platform/ui/PeriodPicker.tsx'
import { EmptyPanel, Loaded } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { useFromServer } from './queries.ts'
import { SharedCards, SharedCurve } from './SharedFigures.tsx'
import { SharedTrades } from './SharedTrades.tsx'
import { usePlace } from './usePlace.ts'
import { nameOf } from './words.ts'

const ALL = 'all'

export function TradesTab({ mentee }: { mentee: Mentee }) {
  const { place, page, go } = usePlace()
  const period = RECENT_PERIODS.find((name) => name === place.period) ?? ALL
  const { account } = place
  const query = useFromServer('mentoring.journal', { mentorship: mentee.id, account, period, page })
  if (mentee.sharing.accounts === 0) {
    return (
      <EmptyPanel
        title="No account is shared"
        text={`You see only the trades that ${nameOf(mentee)} sends for a blind review.`}
      />
    )
  }
  return (
    <Loaded query={query} failure="Failed to fetch trades" height={420}>
      {(journal) => (
        <>
          <Group gap="xs">
            {(journal.accounts.length > 1 || account) && (
              <Select
                aria-label="Mentee's account"
                data={[
                  { value: ALL, label: 'All shared accounts' },
                  ...journal.accounts.map(({ id, name }) => ({ value: id, label: name })),
                ]}
                value={account ?? ALL}
                onChange={(id) => go({ account: id && id !== ALL ? id : undefined, page: undefined })}
              />
            )}
            <Select
              aria-label="Mentee's period"
              w={160}
              data={RECENT_PERIODS.map((value) => ({ value, label: PERIOD_LABELS[value] }))}
              value={period}
              onChange={(name) => go({ period: name ?? undefined, page: undefined })}
            />
            <SmallPrint ml="auto">Trades are in {journal.zone.replaceAll('_', ' ')} time.</SmallPrint>
          </Group>
          <SharedCards journal={journal} />
          <SharedCurve journal={journal} />
          <SharedTrades mentorship={mentee.id} journal={journal} />
        </>
      )}
    </Loaded>
  )
}
