import { Divider, Group, NavLink, Stack } from '@mantine/core'
import { IconCreditCard } from '@tabler/icons-react'
import { memo } from 'react'
import { Link, useLocation } from 'react-router-dom'
import { showPlans } from '../../online/billing/plan.ts'
import { Brand } from '../../platform/ui/Brand.tsx'
import { SCREENS } from './screens.ts'
import { SidebarFoot } from './SidebarFoot.tsx'
import { ThemeToggle } from '../../platform/ui/ThemeToggle.tsx'

const LISTED = SCREENS.filter(({ group }) => group)

interface ScreenLinkProps {
  screen: (typeof SCREENS)[number]
  startsGroup: boolean
  isCurrent: boolean
  onClick: (() => void) | undefined
}

const ScreenLink = memo(function ScreenLink({ screen, startsGroup, isCurrent, onClick }: ScreenLinkProps) {
  return (
    <>
      {startsGroup && <Divider className="sidebar-rule" mx="sm" color="var(--line)" />}
      <NavLink
        component={Link}
        to={screen.path}
        className="sidebar-link"
        label={screen.label}
        leftSection={<screen.Icon size={18} stroke={1.75} />}
        active={isCurrent}
        aria-current={isCurrent ? 'page' : undefined}
        onClick={onClick}
      />
    </>
  )
})

export function Sidebar({ onNavigate }: { onNavigate?: () => void }) {
  const { pathname } = useLocation()
  // A screen with no link here highlights its parent's. An unknown path highlights the dashboard.
  const shown = pathname
    .replace(/^\/points/, '/profile')
    .replace(/^\/reports/, '/analytics')
    .replace(/^\/imports/, '/accounts')
  const current =
    shown === '/search'
      ? undefined
      : (SCREENS.find(({ path }) => `${shown}/`.startsWith(`${path}/`))?.path ?? '/dashboard')
  return (
    <Stack h="100%" gap={0}>
      <Group h={56} pl="lg" pr="sm" justify="space-between" style={{ flexShrink: 0 }}>
        <Brand />
        <ThemeToggle />
      </Group>
      <Stack gap={0} px="sm" pb={2} flex={1} style={{ overflowY: 'auto' }}>
        {LISTED.map((screen, index) => (
          <ScreenLink
            key={screen.path}
            screen={screen}
            startsGroup={index > 0 && screen.group !== LISTED[index - 1]?.group}
            isCurrent={screen.path === current}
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
      <SidebarFoot inSettings={current === '/settings'} onLeave={onNavigate} />
    </Stack>
  )
}
