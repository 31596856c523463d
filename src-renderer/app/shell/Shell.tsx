import { AppShell, Burger, Drawer, Group } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { lazy, memo, Suspense, useEffect, useRef, type ReactNode } from 'react'
import { Outlet, useLocation, useNavigate } from 'react-router-dom'
import { SignOutDialog } from '../../online/session/SignOutDialog.tsx'
import { RecoveryScreen } from '../../journal/backups/RecoveryScreen.tsx'
import { usePlanDialog } from '../../online/billing/plan.ts'
import { useUser } from '../../platform/api/session.ts'
import { useMentorNews } from '../../coaching/humanMentors/useMentorNews.tsx'
import { Palette } from './Palette.tsx'
import { usePalette, useShortcuts } from './useShortcuts.ts'
import { RewardToast } from '../../discipline/rewards/RewardToast.tsx'
import { SyncDialog } from '../sync/SyncDialog.tsx'
import { DropTarget } from './DropTarget.tsx'
import { ErrorScreen } from '../../platform/ui/ErrorScreen.tsx'
import { LoadingScreen } from '../../platform/ui/LoadingScreen.tsx'
import { refresh, useAnswer, useDamage } from '../../platform/api/queries.ts'
import { useScope } from '../../platform/api/scope.ts'
import { Sidebar } from './Sidebar.tsx'
import { TopBar } from './TopBar.tsx'
import { useNotifications } from '../../platform/ui/useNotifications.tsx'
import { useToday } from '../../platform/api/useToday.ts'
import { offerImport, useImportFlow } from '../../sources/importing/importFlow.ts'

const SIDEBAR_WIDTH = 216

const ImportDialog = lazy(() => import('../../sources/importing/ImportDialog.tsx'))
const BillingDialog = lazy(() => import('../../online/billing/BillingDialog.tsx'))

/** Loaded when needed, to keep the first screen's script small. Billing also watches a signed-in trader's plan. */
function LateDialogs() {
  const isImporting = useImportFlow((flow) => flow.step !== undefined)
  const showsPlans = usePlanDialog((dialog) => dialog.shown !== undefined)
  const user = useUser()
  return (
    <>
      <Suspense>{isImporting && <ImportDialog />}</Suspense>
      <Suspense>{(user || showsPlans) && <BillingDialog onImport={offerImport} />}</Suspense>
    </>
  )
}

/** Refreshes every screen at midnight, when periods, streaks and the day's points change. */
function useFreshDay(): void {
  const today = useToday()
  const shown = useRef(today)
  useEffect(() => {
    if (shown.current !== today) refresh()
    shown.current = today
  }, [today])
}

/** A new screen takes the focus, so that its first control is one Tab away and not behind the whole sidebar. */
function Main({ children }: { children: ReactNode }) {
  const main = useRef<HTMLElement>(null)
  const { pathname } = useLocation()
  useEffect(() => {
    if (pathname && !document.activeElement?.closest('main, [role=dialog]'))
      main.current?.focus({ preventScroll: true })
  }, [pathname])
  return (
    <AppShell.Main ref={main} tabIndex={-1}>
      {children}
    </AppShell.Main>
  )
}

/** Use no router hooks here: they would redraw the whole frame at every navigation. */
const Frame = memo(function Frame() {
  const [drawerOpen, drawer] = useDisclosure()
  const journal = useScope((scope) => scope.journal)
  const paletteOpen = usePalette((palette) => palette.opened)
  return (
    <AppShell
      layout="alt"
      header={{ height: 56 }}
      navbar={{ width: SIDEBAR_WIDTH, breakpoint: 'md', collapsed: { mobile: true } }}
      padding={{ base: 'md', lg: 'xl' }}
      transitionDuration={0}
      styles={{ header: { borderColor: 'var(--line)' }, navbar: { borderColor: 'var(--line)' } }}
    >
      <AppShell.Header>
        <Group h="100%" px={{ base: 'md', lg: 'xl' }} gap="sm" wrap="nowrap">
          <Burger
            opened={drawerOpen}
            onClick={drawer.toggle}
            hiddenFrom="md"
            size="sm"
            aria-label="Open menu"
          />
          <TopBar />
        </Group>
      </AppShell.Header>
      <AppShell.Navbar visibleFrom="md">
        <Sidebar />
      </AppShell.Navbar>
      <Drawer.Root opened={drawerOpen} onClose={drawer.close} size={SIDEBAR_WIDTH + 24}>
        <Drawer.Overlay />
        <Drawer.Content aria-label="Menu">
          <Sidebar onNavigate={drawer.close} />
        </Drawer.Content>
      </Drawer.Root>
      <Main>
        <Outlet key={journal} />
      </Main>
      <DropTarget />
      <LateDialogs />
      <SyncDialog />
      <SignOutDialog />
      <RewardToast />
      {paletteOpen && <Palette />}
    </AppShell>
  )
})

export function Shell() {
  const basics = [useAnswer('accounts.list', {}), useAnswer('settings.get', {})]
  useShortcuts()
  useFreshDay()
  useMentorNews()
  useNotifications(useNavigate())
  const damaged = useDamage((damage) => damage.found)
  if (damaged) return <RecoveryScreen />

  const missing = basics.find((query) => query.data === undefined)
  if (missing) return missing.error ? <ErrorScreen cause={missing.error.message} /> : <LoadingScreen />
  return <Frame />
}
