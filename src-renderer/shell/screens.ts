import {
  IconAward,
  IconBook2,
  IconCalendar,
  IconChartHistogram,
  IconFileImport,
  IconInbox,
  IconLayoutDashboard,
  IconListDetails,
  IconPencil,
  IconPrinter,
  IconSettings,
  IconTarget,
  IconUser,
  IconWallet,
} from '@tabler/icons-react'

/** G and then `key` opens a screen. The sidebar lists those that have a `group`. */
export const SCREENS = [
  { label: 'Dashboard', path: '/dashboard', key: 'd', Icon: IconLayoutDashboard, group: 'daily' },
  { label: 'Journal', path: '/journal', key: 'j', Icon: IconPencil, group: 'daily' },
  { label: 'Trades', path: '/trades', key: 't', Icon: IconListDetails, group: 'daily' },
  { label: 'To Review', path: '/review', key: 'r', Icon: IconInbox, group: 'daily' },
  { label: 'Calendar', path: '/calendar', key: 'c', Icon: IconCalendar, group: 'daily' },
  { label: 'Challenge', path: '/challenge', key: 'h', Icon: IconTarget, group: 'daily' },
  { label: 'Analytics', path: '/analytics', key: 'a', Icon: IconChartHistogram, group: 'daily' },
  { label: 'Reports', path: '/reports', key: 'e', Icon: IconPrinter },
  { label: 'Playbook', path: '/playbook', key: 'b', Icon: IconBook2, group: 'daily' },
  { label: 'Profile', path: '/profile', key: 'p', Icon: IconUser, group: 'daily' },
  { label: 'Points & Badges', path: '/points', key: 'o', Icon: IconAward },
  { label: 'Accounts', path: '/accounts', key: 'u', Icon: IconWallet, group: 'setup' },
  { label: 'Imports', path: '/imports', key: 'i', Icon: IconFileImport, group: 'setup' },
  { label: 'Settings', path: '/settings', key: 's', Icon: IconSettings, group: 'setup' },
]
