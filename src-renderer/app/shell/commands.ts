import { useDebouncedValue } from '@mantine/hooks'
import {
  IconArchive,
  IconBookmark,
  IconCalculator,
  IconCloud,
  IconCreditCard,
  IconFileExport,
  IconFileImport,
  IconGauge,
  IconHelp,
  IconLogin,
  IconLogout,
  IconMessage,
  IconMoon,
  IconNote,
  IconPhoto,
  IconPlus,
  IconRefresh,
  IconSearch,
  IconSparkles,
  IconTable,
  IconTrash,
  IconArrowsJoin,
} from '@tabler/icons-react'
import { useLocation, useNavigate } from 'react-router-dom'
import { COMPANION_PATH } from '#shared/platform/desktop/calls.ts'
import { filteredPath } from '#shared/journal/query/address.ts'
import { setBarFilter } from '../../journal/filter/useFilter.ts'
import { useViews } from '../../journal/filter/useViews.ts'
import { FILTERED_SCREENS, SCREENS } from './screens.ts'
import { signOut } from '../../online/session/signOut.ts'
import { accountPath } from '../../journal/accounts/accountPath.ts'
import { showPlans } from '../../online/billing/plan.ts'
import { useShow } from '../../platform/ui/useShow.ts'
import { offerImport } from '../../sources/importing/importFlow.ts'
import { LEDGER_PATH, PROGRAMMES_PATH } from '../../journal/accounts/propPaths.ts'
import { useAccountsInView } from '../../discipline/limits/LimitsPanel.tsx'
import { describeHit } from '../../journal/search/hits.tsx'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { useUser } from '../../platform/api/session.ts'
import { useTheme } from '../../platform/ui/useTheme.ts'
import { showSyncDetails, syncNow } from '../../online/sync/status.ts'

interface Command {
  label: string
  Icon: typeof IconPlus
  run(): unknown
  keys?: string[]
  detail?: string
}

export function useCommands(): Record<string, Command[]> {
  const navigate = useNavigate()
  const show = useShow()
  const theme = useTheme()
  const to = (path: string) => () => navigate(path)
  const { pathname, search } = useLocation()
  const [only, another] = useAccountsInView()
  const limitsPath = only && !another ? accountPath(only.id) : '/accounts'
  const account: Command[] = useUser()
    ? [
        { label: 'Sync now', Icon: IconRefresh, run: syncNow },
        { label: 'Sync status', Icon: IconCloud, run: showSyncDetails },
        { label: 'Sign out', Icon: IconLogout, run: () => signOut() },
      ]
    : [
        {
          label: 'Sign in to sync',
          Icon: IconLogin,
          run: () => navigate('/login', { state: { from: pathname + search } }),
        },
      ]
  const views = useViews().map(({ name, filter }) => ({
    label: name,
    Icon: IconBookmark,
    run: FILTERED_SCREENS.includes(pathname)
      ? () => setBarFilter(filter)
      : to(filteredPath('/trades', filter)),
  }))
  return {
    Do: [
      { label: 'New trade', Icon: IconPlus, keys: ['N'], run: to('/journal') },
      { label: 'New trade by chat', Icon: IconMessage, run: to('/journal?mode=chat') },
      { label: 'Lot size and plan', Icon: IconCalculator, run: () => show(COMPANION_PATH) },
      { label: 'Import a statement', Icon: IconFileImport, keys: ['I'], run: offerImport },
      { label: 'Search notes', Icon: IconSearch, keys: ['/'], run: to('/search') },
      { label: 'Toggle theme', Icon: IconMoon, run: theme.toggle },
      { label: 'Billing and plans', Icon: IconCreditCard, run: () => showPlans() },
      { label: 'Ask the AI in Mentor Mode', Icon: IconSparkles, run: to('/journal?mode=mentor') },
      { label: 'Set limits', Icon: IconGauge, run: to(limitsPath) },
      { label: 'Export trades', Icon: IconFileExport, run: to('/trades') },
      { label: 'Backup and restore', Icon: IconArchive, run: to('/settings') },
    ],
    Views: views,
    'Go to': [
      ...SCREENS.map(({ label, Icon, key, path }) => ({
        label,
        Icon,
        keys: ['G', key.toUpperCase()],
        run: to(path),
      })),
      { label: 'Explore and Compare', Icon: IconTable, run: to('/analytics?tab=explore') },
      { label: 'Prop Accounts', Icon: IconGauge, run: to(PROGRAMMES_PATH) },
      { label: 'Fees and Payouts', Icon: IconCreditCard, run: to(LEDGER_PATH) },
      { label: 'Gallery', Icon: IconPhoto, run: to('/trades/gallery') },
      { label: 'Unmatched Trades', Icon: IconArrowsJoin, run: to('/trades/unmatched') },
      { label: 'Trash', Icon: IconTrash, run: to('/trades/trash') },
      { label: 'How to use Pipbook', Icon: IconHelp, run: to('/journal-guide') },
    ],
    Account: account,
  }
}

export function useNoteCommands(typed: string): Command[] {
  const navigate = useNavigate()
  const zone = useZone()
  const [text] = useDebouncedValue(typed.slice(0, 200), 80)
  const { data, error } = useAnswer('notes.search', { text, pageSize: 5 })
  const hits = error ? [] : (data?.hits ?? [])
  if (typed === '') return []
  const all = `/search?${new URLSearchParams({ q: typed })}`
  return [
    {
      label: `Search notes for "${typed}"`,
      detail: error ? `Failed to search: ${error.message}` : undefined,
      Icon: IconSearch,
      run: () => navigate(all),
    },
    ...hits.map((hit) => {
      const { title, path } = describeHit(hit, zone)
      return { label: title, detail: hit.excerpt.join(''), Icon: IconNote, run: () => navigate(path) }
    }),
  ]
}
