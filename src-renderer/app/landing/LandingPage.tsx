import { Button, Group, Text, Title } from '@mantine/core'
import { IconChartHistogram, IconPencil, IconSchool, IconTarget } from '@tabler/icons-react'
import { Link } from 'react-router-dom'
import { useContinueLocally } from '../../online/session/useContinueLocally.ts'
import { useUser } from '../../platform/api/session.ts'
import { LinkButton } from '../../platform/ui/Buttons.tsx'
import { Strong } from '../../platform/ui/Texts.tsx'
import classes from './landing.module.css'
import { Preview } from './Preview.tsx'
import { Pricing } from './Pricing.tsx'
import { PublicPage } from './PublicPage.tsx'
import { Cards, Invitation, Section, Steps } from './Section.tsx'

const FEATURES = [
  {
    title: 'Smart Trade Journaling',
    text: 'Import a MetaTrader statement or type a trade in. Add your reason, your emotion and the chart. Notes save as you type.',
    Icon: IconPencil,
  },
  {
    title: 'Analytics Dashboard',
    text: 'Expectancy, drawdown and results by setup, hour and emotion, with a warning when a pattern could be luck.',
    Icon: IconChartHistogram,
  },
  {
    title: '30-Day Challenge',
    text: 'One short reflection a day. Points and badges reward the habit, never volume or profit.',
    Icon: IconTarget,
  },
  {
    title: 'Forex Tutor Mode',
    text: 'Put your questions and charts to an AI mentor that teaches process and risk. It gives no signals.',
    Icon: IconSchool,
  },
]

const STEPS = [
  {
    title: 'Sign Up',
    text: 'A free account syncs your journal between computers. You can also begin without one, and add it later.',
  },
  {
    title: 'Journal Trades',
    text: 'Drop in a report from MT4, MT5 or cTrader, or any CSV. Then write down why you took each trade.',
  },
  {
    title: 'Get Insights',
    text: 'See which setups pay, what your mistakes cost, and what one rule would have changed.',
  },
]

function Hero() {
  const user = useUser()
  const enter = useContinueLocally()
  return (
    <section className={classes.hero}>
      <div className={classes.column}>
        <div>
          <Strong c="var(--accent)">The desktop journal for MetaTrader traders</Strong>
          <Title className={classes.headline}>Know what your trading really earns.</Title>
          <Text c="dimmed" fz={{ base: 'md', lg: 'lg' }} maw={500}>
            Pipbook checks your statement against the broker's totals, to the cent, and keeps your reasons
            beside your results. It works offline.
          </Text>
          <Group mt="xl" gap="xs">
            <Button component={Link} to="/dashboard" size="md" px="md">
              Start Journaling Free
            </Button>
            {!user && (
              <Button size="md" px="md" onClick={() => enter('own')}>
                Continue without an account
              </Button>
            )}
          </Group>
          <Group mt="xs" gap="xs">
            <LinkButton to="/journal-guide">See How It Works</LinkButton>
            <Button variant="default" onClick={() => enter('sample')}>
              Explore the sample journal
            </Button>
          </Group>
        </div>
        <Preview />
      </div>
    </section>
  )
}

export function LandingPage() {
  return (
    <PublicPage title="Pipbook">
      <Hero />
      <Section
        id="features"
        title="Features"
        lead="The record, the review and the habit, in one window beside your charts."
      >
        <Cards cards={FEATURES} />
      </Section>
      <Section id="steps" title="How it works" raised>
        <Steps steps={STEPS} />
      </Section>
      <Pricing />
      <Invitation />
    </PublicPage>
  )
}
