import {
  IconAward,
  IconBook2,
  IconCalendar,
  IconChartCandle,
  IconChartHistogram,
  IconFileImport,
  IconInbox,
  IconLayoutDashboard,
  IconListDetails,
  IconPencil,
  IconPlugConnected,
  IconPrinter,
  IconSchool,
  IconSettings,
  IconTags,
  IconTarget,
  IconUser,
  IconUsers,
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
  { label: 'Fields & Tags', path: '/playbook/fields', key: 'f', Icon: IconTags },
  { label: 'Community', path: '/community', key: 'm', Icon: IconUsers, group: 'daily' },
  { label: 'Mentors', path: '/mentors', key: 'v', Icon: IconSchool, group: 'daily' },
  { label: 'Profile', path: '/profile', key: 'p', Icon: IconUser, group: 'daily' },
  { label: 'Points & Badges', path: '/points', key: 'o', Icon: IconAward },
  { label: 'Accounts', path: '/accounts', key: 'u', Icon: IconWallet, group: 'setup' },
  {
    label: 'Connect Account',
    path: '/connect-trading-account',
    key: 'n',
    Icon: IconPlugConnected,
    group: 'setup',
  },
  { label: 'MetaTrader', path: '/metatrader', key: 'x', Icon: IconChartCandle, group: 'setup' },
  { label: 'Imports', path: '/imports', key: 'i', Icon: IconFileImport, group: 'setup' },
  { label: 'Settings', path: '/settings', key: 's', Icon: IconSettings, group: 'setup' },
]

/** Those that have the filter bar. */
export const FILTERED_SCREENS = ['/trades', '/review', '/calendar', '/analytics', '/reports']
