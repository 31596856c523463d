import { localStorageColorSchemeManager, MantineProvider } from '@mantine/core'
import { Notifications } from '@mantine/notifications'
import { QueryClientProvider } from '@tanstack/react-query'
import { lazy, type ComponentType } from 'react'
import { createBrowserRouter, RouterProvider } from 'react-router-dom'
import { DashboardPage } from './dashboard/DashboardPage.tsx'
import { LandingPage } from './landing/LandingPage.tsx'
import { SearchPage } from '../journal/search/SearchPage.tsx'
import { ErrorScreen } from '../platform/ui/ErrorScreen.tsx'
import { keepFilterInAddress } from './filterInAddress.ts'
import { Gate, WELCOMES_VISITORS } from './Gate.tsx'
import { LoadingScreen } from '../platform/ui/LoadingScreen.tsx'
import { logCrash } from '../platform/api/logCrash.ts'
import { queryClient } from '../platform/api/queries.ts'
import { Root } from './Root.tsx'
import { AddonsContext } from '../sources/chart/addons.ts'
import { cssVariables, theme } from '../platform/ui/theme.ts'

const colorSchemes = localStorageColorSchemeManager({ key: 'pipbook.theme' })

const ChartAddons = lazy(() => import('./pages/ChartAddons.tsx'))

const SCREENS = {
  'today/:day?': async () => (await import('./today/TodayPage.tsx')).TodayPage,
  journal: async () => (await import('./pages/JournalPage.tsx')).JournalPage,
  trades: async () => (await import('./pages/TradesPage.tsx')).TradesPage,
  'trades/unmatched': async () => (await import('../journal/twins/UnmatchedPage.tsx')).UnmatchedPage,
  'trades/gallery': async () => (await import('../journal/gallery/GalleryPage.tsx')).GalleryPage,
  'trades/trash': async () => (await import('./pages/TrashPage.tsx')).TrashPage,
  'trades/:id': async () => (await import('./pages/TradePage.tsx')).TradePage,
  review: async () => (await import('../discipline/review/ReviewPage.tsx')).ReviewPage,
  'review/missed': async () => (await import('../discipline/missed/MissedPage.tsx')).MissedPage,
  'review/replay': async () => (await import('../analysis/replay/ReplayPage.tsx')).ReplayPage,
  calendar: async () => (await import('./pages/CalendarPage.tsx')).CalendarPage,
  challenge: async () => (await import('../discipline/challenge/ChallengePage.tsx')).ChallengePage,
  analytics: async () => (await import('./pages/AnalyticsPage.tsx')).AnalyticsPage,
  reports: async () => (await import('../analysis/analytics/ReportPage.tsx')).ReportPage,
  'playbook/notebook': async () => (await import('../journal/notebook/NotebookPage.tsx')).NotebookPage,
  playbook: async () => (await import('./pages/PlaybookPage.tsx')).PlaybookPage,
  'playbook/fields': async () => (await import('../journal/ownFields/FieldsPage.tsx')).FieldsPage,
  points: async () => (await import('../discipline/rewards/PointsPage.tsx')).PointsPage,
  community: async () => (await import('../coaching/community/CommunityPage.tsx')).CommunityPage,
  mentors: async () => (await import('../coaching/humanMentors/MentorsPage.tsx')).MentorsPage,
  'mentors/:mentorship': async () => (await import('../coaching/humanMentors/MenteePage.tsx')).MenteePage,
  profile: async () => (await import('./pages/ProfilePage.tsx')).ProfilePage,
  accounts: async () => (await import('./pages/AccountsPage.tsx')).AccountsPage,
  'accounts/prop': async () => (await import('../discipline/programmes/ProgrammesPage.tsx')).ProgrammesPage,
  'accounts/ledger': async () => (await import('../discipline/programmes/LedgerPage.tsx')).LedgerPage,
  'accounts/:id': async () => (await import('./pages/AccountPage.tsx')).AccountPage,
  'connect-trading-account': async () => (await import('./pages/ConnectPage.tsx')).ConnectPage,
  metatrader: async () => (await import('../sources/terminals/MetaTraderPage.tsx')).MetaTraderPage,
  imports: async () => (await import('../sources/importing/ImportsPage.tsx')).ImportsPage,
  settings: async () => (await import('./settings/SettingsPage.tsx')).SettingsPage,
}

const PUBLIC_SCREENS = {
  companion: async () => (await import('../discipline/sizing/CompanionPage.tsx')).CompanionPage,
  'journal-guide': async () => (await import('./landing/GuidePage.tsx')).GuidePage,
  'payment/callback': async () => (await import('../online/billing/PaymentPage.tsx')).PaymentPage,
  login: async () => (await import('../online/session/SignInPage.tsx')).SignInPage,
  signup: async () => (await import('../online/session/SignUpPage.tsx')).SignUpPage,
  'forgot-password': async () =>
    (await import('../online/session/ForgotPasswordPage.tsx')).ForgotPasswordPage,
  'reset-password': async () => (await import('../online/session/ResetPasswordPage.tsx')).ResetPasswordPage,
}

function lazyRoutes(screens: Record<string, () => Promise<ComponentType>>) {
  // The router would swallow a failure of `lazy: { Component }`, and show an empty window.
  return Object.entries(screens).map(([path, load]) => ({
    path,
    lazy: async () => ({ Component: await load() }),
  }))
}

const router = createBrowserRouter([
  {
    Component: Root,
    ErrorBoundary: ErrorScreen,
    HydrateFallback: LoadingScreen,
    children: [
      { path: 'home', Component: LandingPage },
      ...lazyRoutes(PUBLIC_SCREENS),
      {
        Component: Gate,
        children: [
          { index: true, Component: DashboardPage, handle: WELCOMES_VISITORS },
          { path: 'dashboard', Component: DashboardPage },
          // Not lazy: the letters that follow its key would be taken for shortcuts while it loaded.
          { path: 'search', Component: SearchPage },
          ...lazyRoutes(SCREENS),
          { path: '*', Component: DashboardPage, handle: WELCOMES_VISITORS },
        ],
      },
    ],
  },
])

keepFilterInAddress(router)

export function App() {
  return (
    <MantineProvider
      theme={theme}
      cssVariablesResolver={cssVariables}
      colorSchemeManager={colorSchemes}
      defaultColorScheme="auto"
    >
      <QueryClientProvider client={queryClient}>
        <Notifications limit={3} position="bottom-center" containerWidth={380} />
        <AddonsContext value={<ChartAddons />}>
          {/* With transitions, each keystroke would delay the new screen and go to the old one. */}
          <RouterProvider router={router} useTransitions={false} onError={logCrash} />
        </AddonsContext>
      </QueryClientProvider>
    </MantineProvider>
  )
}
