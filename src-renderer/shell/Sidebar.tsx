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
import { IconMoon, IconSun } from '@tabler/icons-react'
import { Link, useLocation } from 'react-router-dom'
import logo from './logo.svg'
import { useAnswer } from './queries.ts'
import { useScope } from './scope.ts'
import { SCREENS } from './screens.ts'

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
  const name = useAnswer('profile.get', {}).data?.displayName
  // Any other path shows the dashboard.
  const shown = pathname.replace(/^\/points/, '/profile')
  const current =
    shown === '/search'
      ? undefined
      : (SCREENS.find(({ path }) => `${shown}/`.startsWith(`${path}/`))?.path ?? '/dashboard')
  const listed = SCREENS.filter(({ group }) => group)
  return (
    <Stack h="100%" gap={0}>
      <Group h={56} px="lg" gap="xs" style={{ flexShrink: 0 }}>
        <img src={logo} alt="" width={26} height={26} />
        <Text fw={700} fz="lg">
          Pipbook
        </Text>
      </Group>
      <Stack gap={2} p="sm" flex={1} style={{ overflowY: 'auto' }}>
        {listed.map(({ label, path, Icon, group }, index) => (
          <NavLink
            key={path}
            component={Link}
            to={path}
            py={6}
            mt={index > 0 && group !== listed[index - 1]?.group ? 'md' : undefined}
            label={label}
            leftSection={<Icon size={18} stroke={1.75} />}
            active={path === current}
            aria-current={path === current ? 'page' : undefined}
            onClick={onNavigate}
          />
        ))}
      </Stack>
      <Group p="md" justify="space-between" wrap="nowrap" style={{ borderTop: '1px solid var(--line)' }}>
        <div style={{ minWidth: 0 }}>
          <Text size="sm" fw={600} truncate>
            {name ?? 'User'}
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
