import { Button, Group } from '@mantine/core'
import { useDocumentTitle } from '@mantine/hooks'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { Brand } from '../../platform/ui/Brand.tsx'
import { useUser } from '../../platform/api/session.ts'
import { LinkButton } from '../../platform/ui/Buttons.tsx'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { ThemeToggle } from '../../platform/ui/ThemeToggle.tsx'
import classes from './landing.module.css'

const LINKS = {
  Home: '/home',
  'How to Use': '/journal-guide',
  Features: '/home#features',
  Pricing: '/home#pricing',
}

function Links() {
  return Object.entries(LINKS).map(([label, to]) => (
    <TextLink key={to} to={to} size="sm" fw={500} c="dimmed">
      {label}
    </TextLink>
  ))
}

/** The header and footer of the pages that anyone can read. */
export function PublicPage({ title, children }: { title: string; children: ReactNode }) {
  useDocumentTitle(title)
  const user = useUser()
  return (
    <>
      <header className={classes.header}>
        <Group className={classes.column} h={60} gap="xl" wrap="nowrap">
          <Brand />
          <Group component="nav" gap="lg" wrap="nowrap" visibleFrom="sm">
            <Links />
          </Group>
          <Group ml="auto" gap="xs" wrap="nowrap">
            <ThemeToggle />
            {!user && <LinkButton to="/login">Sign In</LinkButton>}
            <Button component={Link} to={user ? '/dashboard' : '/signup'}>
              {user ? 'Open Journal' : 'Get Started'}
            </Button>
          </Group>
        </Group>
      </header>
      <main>{children}</main>
      <footer className={classes.footer}>
        <Group className={classes.column} py="lg" gap="lg">
          <Hint mr="auto">Pipbook keeps a record. It gives no investment advice and places no trades.</Hint>
          <Group gap="lg">
            <Links />
          </Group>
        </Group>
      </footer>
    </>
  )
}
