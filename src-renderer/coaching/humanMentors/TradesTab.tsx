import { Group, Select } from '@mantine/core'
import type { Mentee } from '#shared/coaching/humanMentors/protocol.ts'
import type { SharedJournal } from '#shared/coaching/humanMentors/views.ts'
import { FAMILIES } from '#shared/journal/accounts/kind.ts'
import { familiesOf, nameOfFamily } from '#shared/journal/accounts/shownAccounts.ts'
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

interface AccountSelectProps {
  journal: SharedJournal
  /** An account or a family. */
  chosen: string | undefined
  onChoose(chosen: string | undefined): void
}

function AccountSelect({ journal, chosen, onChoose }: AccountSelectProps) {
  const shared = familiesOf(journal.accounts)
  const families = shared.length > 1 || journal.leftOut ? shared : []
  return (
    <Select
      aria-label="Mentee's account"
      data={[
        ...families.map((family) => ({ value: family, label: nameOfFamily(family) })),
        { value: ALL, label: 'All shared accounts' },
        ...journal.accounts.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      value={chosen ?? families.find((family) => journal.families.includes(family)) ?? ALL}
      onChange={(one) => onChoose(one ?? undefined)}
    />
  )
}

export function TradesTab({ mentee }: { mentee: Mentee }) {
  const { place, page, go } = usePlace()
  const period = RECENT_PERIODS.find((name) => name === place.period) ?? ALL
  const family = [...FAMILIES, 'all' as const].find((name) => name === place.account)
  const account = family ? undefined : place.account
  const query = useFromServer('mentoring.journal', { mentorship: mentee.id, account, family, period, page })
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
            {(journal.accounts.length > 1 || place.account) && (
              <AccountSelect
                journal={journal}
                chosen={place.account}
                onChoose={(one) => go({ account: one, page: undefined })}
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
