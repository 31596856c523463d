import { Button, Group, SimpleGrid, Title } from '@mantine/core'
import { IconPlus } from '@tabler/icons-react'
import { useState } from 'react'
import type { Setup } from '#shared/journal/playbook/setup.ts'
import { formatCount, sameLabel } from '#shared/platform/text/words.ts'
import { filteredPath } from '#shared/journal/query/address.ts'
import { during, where } from '#shared/journal/query/filter.ts'
import { CountSwitch } from '../../journal/ideas/CountSwitch.tsx'
import { useAnswer } from '../../platform/api/queries.ts'
import { useScope } from '../../platform/api/scope.ts'
import { Page } from '../../platform/ui/Page.tsx'
import { EmptyPanel, Loaded } from '../../platform/ui/States.tsx'
import { SetupCard } from '../../journal/playbook/SetupCard.tsx'
import { Examples } from '../../journal/screenshots/Examples.tsx'
import { SetupDialog } from '../../journal/playbook/SetupDialog.tsx'
import { Figure } from '../../platform/ui/Figure.tsx'
import { ExpectancyFigure, NetFigure, WinRateFigure } from '../../analysis/statistics/SummaryFigures.tsx'
import { useInAccounts } from '../../journal/filter/useFilter.ts'
import { AddButton, LinkButton } from '../../platform/ui/Buttons.tsx'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'

function SetupFigures({ name }: { name: string }) {
  const own = [...during(useScope((scope) => scope.period)), ...where({ setup: name })]
  const filter = useInAccounts(own)
  const summary = useAnswer('statistics.summary', { filter })
  return (
    <Loaded query={summary} failure="Failed to fetch trades" height={44}>
      {(figures) => (
        <Group gap="xl" align="flex-start" style={{ rowGap: 8 }}>
          <Figure label="Trades">
            <TextLink to={filteredPath('/trades', own)}>{formatCount(figures.trades)}</TextLink>
          </Figure>
          <WinRateFigure summary={figures} />
          <ExpectancyFigure summary={figures} />
          <NetFigure summary={figures} />
        </Group>
      )}
    </Loaded>
  )
}

export function PlaybookPage() {
  const query = useAnswer('playbook.list', {})
  const inUse = useAnswer('notes.labels', {}).data?.setup ?? []
  const unlisted = inUse.filter((label) => query.data?.every(({ name }) => !sameLabel(name, label)))
  const [editing, edit] = useState<Partial<Setup>>()
  const cards = (setups: Setup[]) =>
    setups.length > 0 && (
      <SimpleGrid cols={{ base: 1, lg: 2 }}>
        {setups.map((setup) => (
          <SetupCard key={setup.id} setup={setup} onEdit={() => edit(setup)}>
            <SetupFigures name={setup.name} />
            <Examples setup={setup} />
          </SetupCard>
        ))}
      </SimpleGrid>
    )
  return (
    <Page
      title="Playbook"
      lead="The setups that you trade, each with the rules that make it one."
      width={1200}
      actions={
        <>
          <CountSwitch />
          <LinkButton to="/playbook/notebook">Notebook</LinkButton>
          <LinkButton to="/playbook/fields">Fields & Tags</LinkButton>
          <AddButton onClick={() => edit({})}>New Setup</AddButton>
        </>
      }
    >
      <Loaded query={query} failure="Failed to fetch the playbook" height={240}>
        {(setups) => (
          <>
            {setups.length === 0 && (
              <EmptyPanel
                title="No setups yet"
                text="Name a kind of trade that you take, and list what must be true before you enter. Each trade can then record which rules you kept."
              >
                <Button onClick={() => edit({})}>Write Your First Setup</Button>
              </EmptyPanel>
            )}
            {cards(setups.filter(({ retired }) => !retired))}
            {unlisted.length > 0 && (
              <Group gap="xs">
                <Hint>Named on your trades, but not in the playbook:</Hint>
                {unlisted.slice(0, 12).map((name) => (
                  <Button
                    key={name}
                    size="compact-sm"
                    variant="light"
                    leftSection={<IconPlus size={13} />}
                    onClick={() => edit({ name })}
                  >
                    {name}
                  </Button>
                ))}
              </Group>
            )}
            {setups.some(({ retired }) => retired) && (
              <Title order={2} c="dimmed" mt="sm">
                Retired
              </Title>
            )}
            {cards(setups.filter(({ retired }) => retired))}
          </>
        )}
      </Loaded>
      {editing && (
        <SetupDialog setup={editing} onClose={() => edit(undefined)} onReopen={() => edit(editing)} />
      )}
    </Page>
  )
}
