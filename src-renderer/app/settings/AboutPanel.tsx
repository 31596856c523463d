import { Button, Code, Group, Stack, Text } from '@mantine/core'
import type { Update } from '#shared/platform/api/updates.ts'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { callOwn } from '../../platform/api/session.ts'
import { UpdateRow } from '../shell/UpdateRow.tsx'
import { useUpdate } from '../shell/useUpdate.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'

function useDesktopCall(name: 'desktop.checkForUpdate' | 'desktop.openDataFolder') {
  return useAction('Error', () => callOwn(name, {}))
}

function UpdateCheck({ update }: { update: Update }) {
  const [check, zone] = [useDesktopCall('desktop.checkForUpdate'), useZone()]
  if (update.stage !== 'none') return <UpdateRow />
  return (
    <>
      <Button variant="default" {...check.buttonProps()}>
        Check for Updates
      </Button>
      <Hint component="output">
        {update.problem ?? (update.checkedAt && `Up to date at ${formatMoment(update.checkedAt, zone)}.`)}
      </Hint>
    </>
  )
}

export function AboutPanel() {
  const about = useAnswer('desktop.about', {})
  const update = useUpdate((held) => held.update)
  const open = useDesktopCall('desktop.openDataFolder')
  return (
    <Panel title="About">
      <Loaded query={about} failure="Failed to read the versions" height={80}>
        {({ versions, dataFolder, opensFolder }) => (
          <Stack gap="xs">
            <Text size="sm">
              {Object.entries(versions)
                .map((pair) => pair.join(' '))
                .join(' · ')}
            </Text>
            <Hint className="prose">
              Your journal, its backups and a log of failures are in <Code>{dataFolder}</Code>. The log holds
              nothing that you typed.
            </Hint>
            {opensFolder && (
              <Group gap="xs">
                <Button variant="default" onClick={() => open.mutate()}>
                  Open Data Folder
                </Button>
                {update && <UpdateCheck update={update} />}
              </Group>
            )}
          </Stack>
        )}
      </Loaded>
    </Panel>
  )
}
