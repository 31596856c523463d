import { Badge, Button, Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core'
import { IconCheck, IconClock } from '@tabler/icons-react'
import { Link } from 'react-router-dom'
import classes from './landing.module.css'
import { Section } from './Section.tsx'

const PLANS = [
  {
    name: 'Free',
    price: 0,
    ready: [
      'The whole journal, offline too',
      'Unlimited file imports',
      'Analytics',
      'Sync between your computers',
    ],
    planned: ['One connected account, synced by hand', 'AI mentor chat, with a daily allowance'],
  },
  {
    name: 'Basic',
    price: 15,
    ready: ['Everything in Free', 'Printable reports (free to all for now)'],
    planned: ['Scheduled broker sync', 'Mentors and mentees'],
  },
  {
    name: 'Premium',
    price: 25,
    ready: ['Everything in Basic'],
    planned: [
      'Unlimited connected accounts',
      'An AI agent that queries your trades',
      'Trade exit analysis',
      'Max potential P&L',
    ],
  },
]

function Features({ names, planned }: { names: string[]; planned?: boolean }) {
  const Icon = planned ? IconClock : IconCheck
  return (
    <Stack component="ul" gap={8} m={0} p={0} c={planned ? 'dimmed' : undefined}>
      {names.map((name) => (
        <Group key={name} component="li" gap={8} wrap="nowrap" align="flex-start">
          <Icon
            size={16}
            color={planned ? undefined : 'var(--accent)'}
            style={{ flexShrink: 0, marginTop: 3 }}
          />
          {name}
        </Group>
      ))}
    </Stack>
  )
}

export function Pricing() {
  return (
    <Section
      id="pricing"
      title="Pricing"
      lead="All that Pipbook does today is free. The paid plans cannot be bought yet, and no card is asked for."
    >
      <SimpleGrid cols={{ base: 1, sm: 3 }}>
        {PLANS.map(({ name, price, ready, planned }) => (
          <Paper
            key={name}
            component="article"
            aria-label={name}
            className={classes.plan}
            mod={{ offered: price === 0 }}
            p="lg"
            radius="lg"
          >
            <div className={classes.spread}>
              <Title order={3} fz="md">
                {name}
              </Title>
              <Badge variant={price === 0 ? 'light' : 'default'} size="sm" tt="none" fw={500}>
                {price === 0 ? 'Available now' : 'Not on sale yet'}
              </Badge>
            </div>
            <Text c="dimmed">
              <Text span fz={36} fw={700} c="var(--mantine-color-text)">
                ${price}
              </Text>
              /month
            </Text>
            <Features names={ready} />
            <Text size="xs" c="dimmed" fw={600} mt={4}>
              Not available yet
            </Text>
            <Features names={planned} planned />
            <div style={{ flex: 1 }} />
            <Button component={Link} to="/signup" variant={price === 0 ? 'filled' : 'default'}>
              {price === 0 ? 'Get Started' : 'Get Started on Free'}
            </Button>
          </Paper>
        ))}
      </SimpleGrid>
    </Section>
  )
}
