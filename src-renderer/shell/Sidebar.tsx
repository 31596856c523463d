import {
  ActionIcon,
  Group,
  NavLink,
  Stack,
  Text,
  Tooltip,
  useComputedColorScheme,
  useMantineColorScheme,
} from '@mantine/core'
import {
  IconFileImport,
  IconLayoutDashboard,
  IconListDetails,
  IconMoon,
  IconPencil,
  IconSettings,
  IconSun,
  IconWallet,
} from '@tabler/icons-react'
import { Link, useLocation } from 'react-router-dom'
import logo from './logo.svg'
import { useScope } from './scope.ts'

const SCREENS = [
  { label: 'Dashboard', path: '/dashboard', Icon: IconLayoutDashboard },
  { label: 'Journal', path: '/journal', Icon: IconPencil },
  { label: 'Trades', path: '/trades', Icon: IconListDetails },
  { label: 'Accounts', path: '/accounts', Icon: IconWallet },
  { label: 'Imports', path: '/imports', Icon: IconFileImport },
  { label: 'Settings', path: '/settings', Icon: IconSettings },
]

function ThemeToggle() {
  const { setColorScheme } = useMantineColorScheme()
  const dark = useComputedColorScheme('light', { getInitialValueInEffect: false }) === 'dark'
  return (
    <Tooltip label="Toggle theme">
      <ActionIcon
        variant="default"
        size="lg"
        aria-label="Toggle theme"
        onClick={() => setColorScheme(dark ? 'light' : 'dark')}
      >
        {dark ? <IconSun size={18} /> : <IconMoon size={18} />}
      </ActionIcon>
    </Tooltip>
  )
}

export function Sidebar({ onNavigate }: { onNavigate?: () => void }) {
  const { pathname } = useLocation()
  const sample = useScope((scope) => scope.journal === 'sample')
  // Any other path shows the dashboard.
  const current = SCREENS.find(({ path }) => `${pathname}/`.startsWith(`${path}/`))?.path ?? '/dashboard'
  return (
    <Stack h="100%" gap={0}>
      <Group h={56} px="lg" gap="xs" style={{ flexShrink: 0 }}>
        <img src={logo} alt="" width={26} height={26} />
        <Text fw={700} fz="lg">
          Pipbook
        </Text>
      </Group>
      <Stack gap={2} p="sm" flex={1}>
        {SCREENS.map(({ label, path, Icon }) => (
          <NavLink
            key={path}
            component={Link}
            to={path}
            label={label}
            leftSection={<Icon size={18} stroke={1.75} />}
            active={path === current}
            aria-current={path === current ? 'page' : undefined}
            onClick={onNavigate}
          />
        ))}
      </Stack>
      <Group p="md" justify="space-between" wrap="nowrap" style={{ borderTop: '1px solid var(--line)' }}>
        <div>
          <Text size="sm" fw={600}>
            User
          </Text>
          <Text size="xs" c="dimmed">
            {sample ? 'Viewing sample data' : 'On this computer'}
          </Text>
        </div>
        <ThemeToggle />
      </Group>
    </Stack>
  )
}
