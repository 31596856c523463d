import {
  Button,
  Input,
  SegmentedControl,
  Select,
  Stack,
  useMantineColorScheme,
  type MantineColorScheme,
} from '@mantine/core'
import { useNavigate } from 'react-router-dom'
import { ServerForm } from '../../online/session/ServerForm.tsx'
import { BackupsPanel } from '../../journal/backups/BackupsPanel.tsx'
import { CopiesPanel } from '../../journal/backups/CopiesPanel.tsx'
import { RiskPanel } from '../../journal/risk/RiskPanel.tsx'
import { ShortcutPanel } from '../../discipline/sizing/ShortcutPanel.tsx'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { openJournal } from '../../platform/api/scope.ts'
import { Page, Panel } from '../../platform/ui/Page.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { toast } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { allZones, searchZones } from '../../platform/ui/zones.ts'
import { AboutPanel } from './AboutPanel.tsx'
import { SessionsPanel } from './SessionsPanel.tsx'

const SYSTEM = 'system'
const THEMES: { value: MantineColorScheme; label: string }[] = [
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
  { value: 'auto', label: 'System' },
]

function ZoneSetting() {
  const call = useClient()
  const { zone = 'UTC', chosenZone, systemZone = 'UTC' } = useAnswer('settings.get', {}).data ?? {}
  const saving = useAction(
    'Time Zone Not Saved',
    (chosen: string | null) => call('settings.update', { chosenZone: chosen === SYSTEM ? null : chosen }),
    (saved) => toast('Time Zone Saved', `Times are now shown in ${saved.zone.replaceAll('_', ' ')}.`),
  )
  return (
    <Select
      label="Display time zone"
      description="Every time is shown in this zone, and a day begins at its midnight. Each account has its own broker clock."
      searchable
      filter={searchZones}
      nothingFoundMessage="No such zone. Try the nearest large city."
      data={[
        { value: SYSTEM, label: `This computer's (${systemZone.replaceAll('_', ' ')})` },
        ...allZones(zone).map((name) => ({ value: name, label: name.replaceAll('_', ' ') })),
      ]}
      value={chosenZone ?? SYSTEM}
      onChange={(chosen) => saving.mutate(chosen)}
    />
  )
}

export function SettingsPage() {
  const { colorScheme, setColorScheme } = useMantineColorScheme()
  const navigate = useNavigate()
  function showSample() {
    openJournal('sample')
    void navigate('/dashboard')
  }
  return (
    <Page title="Settings" width={760}>
      <Panel title="Display">
        <Stack>
          <ZoneSetting />
          <Input.Wrapper label="Theme" labelElement="div">
            <SegmentedControl
              aria-label="Theme"
              display="flex"
              maw={300}
              data={THEMES}
              value={colorScheme}
              onChange={setColorScheme}
            />
          </Input.Wrapper>
        </Stack>
      </Panel>
      <RiskPanel />
      <SessionsPanel />
      <ShortcutPanel />
      <Panel title="Sync Server">
        <ServerForm />
      </Panel>
      <BackupsPanel />
      <CopiesPanel />
      <Panel title="Sample Journal">
        <Hint mb="sm">
          Generated trades to try things on. They are in a file of their own and never mix with yours.
        </Hint>
        <Button variant="default" onClick={showSample}>
          Open the Sample
        </Button>
      </Panel>
      <div id="about">
        <AboutPanel />
      </div>
    </Page>
  )
}
