import { Button, Group, Loader, Stack, Text } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { Link, useLocation, useSearchParams } from 'react-router-dom'
import { referenceSchema, type Order } from '#shared/online/billing/protocol.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { PLANS } from '#shared/online/billing/plans.ts'
import { AccessCard } from '../session/AccessCard.tsx'
import { SignInButtons } from '../session/SignInButtons.tsx'
import { LoadingScreen } from '../../platform/ui/LoadingScreen.tsx'
import { callOwn, useSession } from '../../platform/api/session.ts'
import { Problem } from '../../platform/ui/States.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { showPlans } from './plan.ts'

const ASK_EVERY = 3000

const isUnknown = (error: unknown) => error instanceof PipbookError && error.code === 'not-found'

function ToDashboard({ isNext }: { isNext?: boolean }) {
  return (
    <Button component={Link} to="/dashboard" variant={isNext ? 'filled' : 'default'}>
      Go to Dashboard
    </Button>
  )
}

function Failed() {
  return (
    <AccessCard title="Payment Failed" lead="Your payment could not be processed. Please try again.">
      <Group grow gap="xs">
        <Button component={Link} to="/" onClick={() => showPlans()}>
          Try Again
        </Button>
        <ToDashboard />
      </Group>
    </AccessCard>
  )
}

/** Where the host could open no browser, the screen is in one, and a link does it. */
function OpenPage({ reference, link }: Order & { link: string }) {
  const state: unknown = useLocation().state
  const reopen = useAction('Failed to initialize payment', () => callOwn('billing.reopen', { reference }))
  const hasNoBrowser = state instanceof Object && 'opened' in state && state.opened === false
  return (reopen.data ? !reopen.data.opened : hasNoBrowser) ? (
    <Button component="a" href={link} target="_blank" rel="noreferrer">
      Open Payment Page
    </Button>
  ) : (
    <Button variant="default" {...reopen.buttonProps()}>
      Open Payment Page
    </Button>
  )
}

function Outcome({ reference }: { reference: string }) {
  const { data: order, error } = useQuery({
    queryKey: ['own', 'billing.order', reference],
    queryFn: () => callOwn('billing.order', { reference }),
    staleTime: 0,
    // While its page can be paid on, a failed order can still succeed.
    refetchInterval: ({ state }) => state.data?.link !== null && !isUnknown(state.error) && ASK_EVERY,
    refetchIntervalInBackground: true,
  })
  if (order?.status === 'failed' || isUnknown(error)) return <Failed />
  if (order?.status === 'success')
    return (
      <AccessCard
        title="Payment Successful"
        lead={`Your month of ${PLANS[order.plan].name} is paid for. Thank you.`}
      >
        <Stack>
          <ToDashboard isNext />
        </Stack>
      </AccessCard>
    )
  return (
    <AccessCard
      title="Processing Payment"
      lead="Pay on Flutterwave's page, in your browser. The payment counts even if you leave this screen."
    >
      <Stack gap="md">
        {error ? (
          <Problem title="The payment could not be checked">{error.message}</Problem>
        ) : (
          <Group gap="xs" c="dimmed" component="output">
            <Loader size="xs" />
            <Text size="sm">Waiting for Flutterwave to confirm it...</Text>
          </Group>
        )}
        <Group grow preventGrowOverflow={false} gap="xs">
          {order?.link && <OpenPage {...order} link={order.link} />}
          <ToDashboard />
        </Group>
      </Stack>
    </AccessCard>
  )
}

/** Only the order is read from the address. Its `status` can be forged, so the server is asked. */
export function PaymentPage() {
  const [query] = useSearchParams()
  const session = useSession((held) => held.session)
  const reference = referenceSchema.safeParse(query.get('tx_ref')).data
  if (!reference) return <Failed />
  if (!session) return <LoadingScreen />
  if (session.user) return <Outcome key={reference} reference={reference} />
  return (
    <AccessCard title="Payment" lead="Sign in to see whether this payment went through.">
      <SignInButtons />
    </AccessCard>
  )
}
