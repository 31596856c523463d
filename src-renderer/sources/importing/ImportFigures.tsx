import { Divider, Group, List, Paper, ScrollArea, SimpleGrid, Text } from '@mantine/core'
import type { AccountPreview } from '#shared/sources/importing/calls.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { ReconciliationView } from '../reconciliation/ReconciliationView.tsx'
import { Pnl } from '../../journal/figures/Figures.tsx'
import { formatDay } from '../../platform/ui/format.ts'
import { dotted, isolated } from '../../platform/ui/isolated.ts'
import { Problem } from '../../platform/ui/States.tsx'
import { KIND_NAMES } from '#shared/journal/accounts/kind.ts'
import { Hint, SmallPrint, Warning } from '../../platform/ui/Texts.tsx'

function describeKind({ kind, isNew }: AccountPreview['account']): string {
  if (kind === 'backtest') return 'Backtest'
  // Many files do not say that an account is real, so only the other kinds are named.
  if (kind === 'real') return isNew ? 'New account' : 'Account'
  return `${isNew ? `New ${KIND_NAMES[kind].toLowerCase()}` : KIND_NAMES[kind]} account`
}

export function AccountFigures({ line }: { line: AccountPreview }) {
  const { account, period, openTrades, cashEntries } = line
  const counts = { New: line.imported, Updated: line.updated, 'Already here': line.skipped }
  const extras = [
    line.removed > 0 && `${counted(line.removed, 'trade')} to Trash`,
    openTrades > 0 && `${counted(openTrades, 'trade')} still open`,
    cashEntries > 0 && counted(cashEntries, 'cash entry', 'cash entries'),
  ]
  return (
    <Paper withBorder p="md">
      <Group justify="space-between" align="flex-start" wrap="nowrap">
        <div>
          <Text fw={650} className="prose">
            {isolated(account.name)}
          </Text>
          <Hint>
            {describeKind(account)} in {account.currency}
            {period && `, ${formatDay(period.from)} – ${formatDay(period.to)}`}
          </Hint>
        </div>
        <div>
          <Text fz={22} fw={650} lh={1.15} ta="right">
            <Pnl amount={line.net} currency={account.currency} />
          </Text>
          <SmallPrint ta="right">Net in this file</SmallPrint>
        </div>
      </Group>
      <SimpleGrid cols={3} mt="md">
        {Object.entries(counts).map(([label, count]) => (
          <div key={label}>
            <SmallPrint>{label}</SmallPrint>
            <Text component="output" aria-label={label} fz="lg" fw={600} className="figure">
              {formatCount(count)}
            </Text>
          </div>
        ))}
      </SimpleGrid>
      {extras.some(Boolean) && <SmallPrint mt="xs">{dotted(extras)}</SmallPrint>}
      {line.inTrash > 0 && (
        <Warning mt="xs">
          {counted(line.inTrash, 'trade of this file is', 'trades of this file are')} in Trash, and will not
          count until restored from there.
        </Warning>
      )}
      {line.reconciliation && (
        <>
          <Divider my="sm" color="var(--line)" />
          <ReconciliationView reconciliation={line.reconciliation} currency={account.currency} />
        </>
      )}
    </Paper>
  )
}

export function Warnings({ warnings }: { warnings: string[] }) {
  if (warnings.length === 0) return null
  return (
    <Problem>
      <ScrollArea.Autosize mah={160} type="auto" viewportProps={{ tabIndex: 0 }}>
        <List size="sm" spacing={4} listStyleType="none" p={0}>
          {warnings.map((warning) => (
            <List.Item key={warning}>{warning}</List.Item>
          ))}
        </List>
      </ScrollArea.Autosize>
    </Problem>
  )
}
