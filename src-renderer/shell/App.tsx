import { localStorageColorSchemeManager, MantineProvider } from '@mantine/core'
import { Notifications } from '@mantine/notifications'
import { QueryClientProvider } from '@tanstack/react-query'
import { createBrowserRouter, RouterProvider } from 'react-router-dom'
import { DashboardPage } from '../dashboard/DashboardPage.tsx'
import { ErrorScreen } from './ErrorScreen.tsx'
import { LoadingScreen } from './LoadingScreen.tsx'
import { queryClient } from './queries.ts'
import { Shell } from './Shell.tsx'
import { cssVariables, theme } from './theme.ts'

const colorSchemes = localStorageColorSchemeManager({ key: 'pipbook.theme' })

const router = createBrowserRouter([
  {
    Component: Shell,
    ErrorBoundary: ErrorScreen,
    HydrateFallback: LoadingScreen,
    children: [
      { index: true, Component: DashboardPage },
      {
        path: 'journal',
        lazy: { Component: async () => (await import('../journal/JournalPage.tsx')).JournalPage },
      },
      {
        path: 'trades',
        lazy: { Component: async () => (await import('../trades/TradesPage.tsx')).TradesPage },
      },
      {
        path: 'accounts',
        lazy: { Component: async () => (await import('../accounts/AccountsPage.tsx')).AccountsPage },
      },
      {
        path: 'accounts/:id',
        lazy: { Component: async () => (await import('../accounts/AccountPage.tsx')).AccountPage },
      },
      {
        path: 'trades/trash',
        lazy: { Component: async () => (await import('../trades/TrashPage.tsx')).TrashPage },
      },
      {
        path: 'imports',
        lazy: { Component: async () => (await import('../importing/ImportsPage.tsx')).ImportsPage },
      },
      {
        path: 'settings',
        lazy: { Component: async () => (await import('../settings/SettingsPage.tsx')).SettingsPage },
      },
      { path: '*', Component: DashboardPage },
    ],
  },
])

export function App() {
  return (
    <MantineProvider
      theme={theme}
      cssVariablesResolver={cssVariables}
      colorSchemeManager={colorSchemes}
      defaultColorScheme="auto"
    >
      <QueryClientProvider client={queryClient}>
        <Notifications limit={3} position="bottom-left" containerWidth={380} />
        <RouterProvider router={router} />
      </QueryClientProvider>
    </MantineProvider>
  )
}
