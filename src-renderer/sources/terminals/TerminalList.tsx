import { Button, Group, Stack } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import type { TerminalView } from '#shared/sources/terminals/calls.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { callOwn } from '../../platform/api/session.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Empty, Loaded } from '../../platform/ui/States.tsx'
import { Hint, SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { FirmRule } from './FirmRule.tsx'
import { Heard } from './Heard.tsx'
import { PriceHistory } from './PriceHistory.tsx'
import { SetUpSteps } from './SetUpSteps.tsx'

function actionOf({ exporter, followed }: TerminalView): string | undefined {
  if (exporter === 'missing') return 'Install Exporter'
  if (exporter === 'outdated') return 'Update Exporter'
  return followed ? undefined : 'Capture Its Trades'
}

function Terminal({ terminal, now }: { terminal: TerminalView; now: number }) {
  const { id, name, platform, folder, followed, exporter, heardAt, firmRule } = terminal
  const [isAsking, asking] = useDisclosure()
  const install = useAction('Failed to copy the exporter', () => callOwn('terminals.install', { id }))
  const action = actionOf(terminal)
  // After an update, the old program is heard until MetaTrader restarts.
  const hasStepsLeft = heardAt === undefined || exporter === 'copied'
  return (
    <Stack component="li" aria-label={name} gap="sm" py="sm">
      <Group justify="space-between" wrap="nowrap" align="flex-start">
        <div>
          <Group gap="xs">
            <Strong className="prose">{isolated(name)}</Strong>
            <SmallPrint>{platform.toUpperCase()}</SmallPrint>
            {followed && <Heard at={heardAt} now={now} />}
          </Group>
          <SmallPrint mt={2} className="prose">
            {folder}
          </SmallPrint>
        </div>
        {action && !(isAsking && firmRule) && (
          <Button
            size="xs"
            flex="none"
            loading={install.isPending}
            onClick={() => (firmRule ? asking.open() : install.mutate())}
          >
            {action}
          </Button>
        )}
      </Group>
      {isAsking && firmRule && <FirmRule id={id} rule={firmRule} onClose={asking.close} />}
      {!action && hasStepsLeft && <SetUpSteps {...terminal} />}
      {platform === 'mt4' && <PriceHistory {...terminal} />}
    </Stack>
  )
}

export function TerminalList({ now }: { now: number }) {
  const query = useAnswer('terminals.list', {})
  const pick = useAction('No terminal was added', () => callOwn('terminals.pick', {}))
  const choose = <SmallButton {...pick.buttonProps()}>Choose Data Folder</SmallButton>
  return (
    <Panel title="Terminals" actions={choose}>
      <Hint>
        A small exporter inside MetaTrader brings in each fill, stop and price bar as it happens. It cannot
        trade, and uses no DLL or network. Some prop firms restrict Expert Advisors, so check your firm's
        rules.
      </Hint>
      <Loaded query={query} failure="Failed to look for terminals" height={120}>
        {(terminals) =>
          terminals.length === 0 ? (
            <Empty
              title="No MetaTrader found on this computer"
              text="In MetaTrader, File › Open Data Folder shows where it is. Choose that folder here."
            />
          ) : (
            <ul className="divided">
              {terminals.map((terminal) => (
                <Terminal key={terminal.id} terminal={terminal} now={now} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  )
}
