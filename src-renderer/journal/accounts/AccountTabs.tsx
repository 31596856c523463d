import { Button, Group } from '@mantine/core'
import { Link, useLocation } from 'react-router-dom'
import { LEDGER_PATH, PROGRAMMES_PATH } from './propPaths.ts'

const TABS = {
  '/accounts': 'All',
  [PROGRAMMES_PATH]: 'Prop Accounts',
  [LEDGER_PATH]: 'Fees and Payouts',
  '/imports': 'Imports',
}

/** The screens under Accounts. */
export function AccountTabs() {
  const { pathname } = useLocation()
  return (
    <Group gap={4}>
      {Object.entries(TABS).map(([path, label]) => (
        <Button
          key={path}
          component={Link}
          to={path}
          {...(path === pathname
            ? { variant: 'light', 'aria-current': 'page' }
            : { variant: 'subtle', color: 'gray', c: 'dimmed' })}
        >
          {label}
        </Button>
      ))}
    </Group>
  )
}
