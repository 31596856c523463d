import { Group, NavLink, Stack } from '@mantine/core'
import { IconCreditCard } from '@tabler/icons-react'
import { Link, useLocation } from 'react-router-dom'
import { showPlans } from '../billing/plan.ts'
import { Brand } from './Brand.tsx'
import { SCREENS } from './screens.ts'
import { SidebarFoot } from './SidebarFoot.tsx'
import { ThemeToggle } from './ThemeToggle.tsx'

export function Sidebar({ onNavigate }: { onNavigate?: () => void }) {
  const { pathname } = useLocation()
  // A screen that is not listed marks the one that leads to it. Any other path shows the dashboard.
  const shown = pathname.replace(/^\/points/, '/profile').replace(/^\/reports/, '/analytics')
  const current =
    shown === '/search'
      ? undefined
      : (SCREENS.find(({ path }) => `${shown}/`.startsWith(`${path}/`))?.path ?? '/dashboard')
  const listed = SCREENS.filter(({ group }) => group)
  return (
    <Stack h="100%" gap={0}>
      <Group h={56} pl="lg" pr="sm" justify="space-between" style={{ flexShrink: 0 }}>
        <Brand />
        <ThemeToggle />
      </Group>
      <Stack gap={0} px="sm" py={6} flex={1} style={{ overflowY: 'auto' }}>
        {listed.map(({ label, path, Icon, group }, index) => (
          <NavLink
            key={path}
            component={Link}
            to={path}
            className="sidebar-link"
            mt={index > 0 && group !== listed[index - 1]?.group ? 'sm' : undefined}
            label={label}
            leftSection={<Icon size={18} stroke={1.75} />}
            active={path === current}
            aria-current={path === current ? 'page' : undefined}
            onClick={onNavigate}
          />
        ))}
        <NavLink
          component="button"
          className="sidebar-link"
          label="Billing"
          leftSection={<IconCreditCard size={18} stroke={1.75} />}
          onClick={() => {
            onNavigate?.()
            showPlans()
          }}
        />
      </Stack>
      <SidebarFoot onLeave={onNavigate} />
    </Stack>
  )
}
