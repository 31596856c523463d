import { Accordion, Text, Title } from '@mantine/core'
import { IconEyeOff, IconLock, IconShareOff, IconUserShield } from '@tabler/icons-react'
import classes from './landing.module.css'
import { PublicPage } from './PublicPage.tsx'
import { Cards, Invitation, Section, Steps } from './Section.tsx'

const STEPS = [
  {
    title: 'Sign Up',
    text: 'Choose a handle and a password, or continue without an account. A journal begun without one can join your account later.',
  },
  {
    title: 'Log Your Trades',
    text: "Save a report from MetaTrader's history tab and drop it on the window, or type a trade under Journal.",
  },
  {
    title: 'Analyze & Learn',
    text: 'To Review lists the trades that await your notes. Analytics then shows which setups, hours and emotions pay.',
  },
  {
    title: 'Stay Consistent',
    text: 'Plan and review each day under Today, and take the 30-day challenge, one reflection at a time.',
  },
]

const SECURITY = [
  {
    title: 'Encrypted on the way',
    text: 'Sync uses HTTPS, unless the server is on your own computer. It is not end-to-end encrypted: whoever runs the server can read its copy.',
    Icon: IconLock,
  },
  {
    title: 'Private by default',
    text: 'Your journal is a file on your computer. With no account, it is never sent anywhere. Pipbook does not encrypt that file, so protect your disk.',
    Icon: IconEyeOff,
  },
  {
    title: 'No data sharing',
    text: 'There are no ads and no trackers. Other traders see only your handle, level and points, and you can opt out of that. A mentor, human or AI, sees only what you choose to share.',
    Icon: IconShareOff,
  },
  {
    title: 'Each account apart',
    text: "The server gives a journal only to its own account, and keeps just a hash of the password. Deleting your account erases the server's copy.",
    Icon: IconUserShield,
  },
]

const QUESTIONS = {
  'Is it free to use?':
    'Yes. The journal, imports, analytics and sync are free. So is one connected account. Basic and Premium add the features under Pricing.',
  'Do I need trading experience?':
    'No. Figures explain themselves when you point at them, and the sample journal lets you try everything on generated trades.',
  'Does it work on mobile?': 'No. Pipbook is a desktop app, and there is no mobile app.',
  'Is my data secure?':
    'It is kept on your computer and backed up there daily. If you sign in, the sync server holds a copy that is not end-to-end encrypted, so use a server that you trust. You can run your own.',
  'Can I cancel anytime?':
    'Yes, under Billing, with no penalty. You keep the plan for the time that you have paid for, and all your data after that.',
}

export function GuidePage() {
  return (
    <PublicPage title="How to Use · Pipbook">
      <section className={classes.opening}>
        <div className={classes.column}>
          <Title className={classes.headline}>How to use Pipbook</Title>
          <Text c="dimmed" fz="lg" mb={40}>
            Four steps from a broker's statement to a daily habit.
          </Text>
          <Steps steps={STEPS} />
        </div>
      </section>
      <Section id="security" title="Your data" lead="What is kept where, and who can read it.">
        <Cards cards={SECURITY} />
      </Section>
      <Section id="questions" title="Frequently asked questions" raised>
        <Accordion multiple order={3} defaultValue={['0']}>
          {Object.entries(QUESTIONS).map(([question, answer], index) => (
            <Accordion.Item key={question} value={String(index)}>
              <Accordion.Control fz="md">{question}</Accordion.Control>
              <Accordion.Panel c="dimmed" maw={760}>
                {answer}
              </Accordion.Panel>
            </Accordion.Item>
          ))}
        </Accordion>
      </Section>
      <Invitation />
    </PublicPage>
  )
}
