import { Group, Menu, Stack } from '@mantine/core'
import { useState, type ReactNode } from 'react'
import { moneyOf } from '#shared/discipline/programmes/ledger.ts'
import { isFundedPhase, runningLogin, type Programme } from '#shared/discipline/programmes/programme.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { Nets } from '../../journal/figures/Figures.tsx'
import { useUndoable } from '../../journal/undo/useUndoable.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { Figure, type FigureProps } from '../../platform/ui/Figure.tsx'
import { formatDay } from '../../platform/ui/format.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { useStatuses } from '../limits/useStatuses.ts'
import { EntryDialog } from './EntryDialog.tsx'
import { Logins } from './Logins.tsx'
import { NextStep } from './NextStep.tsx'
import { ProgrammeDialog } from './ProgrammeDialog.tsx'

interface ProgrammeCardProps {
  programme: Programme
  /** The account whose page this is. Its limits show its progress already. */
  account?: string
  children?: ReactNode
}

const Fact = (figure: FigureProps) => <Figure size={15} {...figure} />

function Figures({ programme, account }: ProgrammeCardProps) {
  const { id, firm, size, currency, split, nextPayout } = programme
  const entries = useAnswer('ledger.list', {}).data?.entries.filter((entry) => entry.programme === id)
  const running = runningLogin(programme)?.account
  const { target, minDays } = useStatuses().statusOf(running === account ? undefined : running) ?? {}
  const of = (goal: string) => <SmallPrint span> of {goal}</SmallPrint>
  return (
    <Group align="flex-start" gap={32} style={{ rowGap: 8 }}>
      <Fact label="Firm">{isolated(firm)}</Fact>
      <Fact label="Size">{formatMoney(size, currency)}</Fact>
      {split && <Fact label="Your share">{split}%</Fact>}
      <Fact label="Net to you" explanation="This programme's payouts and refunds, less its fees and resets.">
        <Nets nets={moneyOf(entries ?? [])} />
      </Fact>
      {target && (
        <Fact label="Profit target" explanation="Closed profit of the login that is running.">
          {formatMoney(target.profit, currency)}
          {of(formatMoney(target.goal, currency))}
        </Fact>
      )}
      {target && minDays && (
        <Fact label="Trading days">
          {minDays.count}
          {of(`${minDays.goal} needed`)}
        </Fact>
      )}
      {nextPayout && (
        <Fact
          label="Next payout"
          explanation="Counted from the last payout, or else from the first funded trade."
        >
          {formatDay(nextPayout)}
        </Fact>
      )}
    </Group>
  )
}

export function ProgrammeCard({ programme, account, children }: ProgrammeCardProps) {
  const call = useClient()
  const [dialog, open] = useState<'edit' | 'copy' | 'entry'>()
  const close = () => open(undefined)
  const removing = useUndoable('Programme Deleted', 'Its accounts and ledger entries stay.', () =>
    call('programmes.remove', { id: programme.id }),
  )
  const last = programme.logins.at(-1)
  const isFunded = last && !last.ended && isFundedPhase(programme, last.phase)
  const kind = isFunded ? 'payout' : last?.ended?.outcome === 'failed' ? 'reset' : 'fee'
  const actions = (
    <>
      <SmallButton onClick={() => open('entry')}>
        {{ payout: 'Add Payout', reset: 'Add Reset Fee', fee: 'Add Fee' }[kind]}
      </SmallButton>
      <Menu position="bottom-end">
        <Menu.Target>
          <SmallButton>More</SmallButton>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => open('edit')}>Edit Programme</Menu.Item>
          <Menu.Item onClick={() => open('copy')}>New One Like This</Menu.Item>
          <Menu.Item onClick={() => removing.mutate()}>Delete Programme</Menu.Item>
        </Menu.Dropdown>
      </Menu>
    </>
  )
  return (
    <Panel title={isolated(programme.name)} actions={actions}>
      <Stack gap="sm">
        <Figures programme={programme} account={account} />
        <Logins programme={programme} />
        <NextStep programme={programme} />
        {children}
      </Stack>
      {dialog === 'entry' && <EntryDialog seed={{ programme: programme.id, kind }} onClose={close} />}
      {dialog && dialog !== 'entry' && (
        <ProgrammeDialog programme={programme} isCopy={dialog === 'copy'} onClose={close} />
      )}
    </Panel>
  )
}

/** The programme that an account is a login of, if any. */
export function ProgrammeOf({ account }: { account: string }) {
  const programme = useAnswer('programmes.list', {}).data?.find(({ logins }) =>
    logins.some((login) => login.account === account),
  )
  return programme && <ProgrammeCard programme={programme} account={account} />
}
