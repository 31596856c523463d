import { Button, Group, Stack, Switch, TextInput } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { COMPANION_PATH, type Shortcut } from '#shared/platform/desktop/calls.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { toast } from '../../platform/ui/toasts.tsx'
import { useShow } from '../../platform/ui/useShow.ts'
import { useWordSwitch } from './useWordSwitch.ts'

function ShortcutForm({ shortcut, onChanged }: { shortcut: Shortcut; onChanged(): void }) {
  const call = useClient()
  const [keys, setKeys] = useState(shortcut.keys)
  const saving = useMutation({
    mutationFn: () => call('desktop.setShortcut', { keys }),
    onSuccess: (saved) =>
      toast(
        'Shortcut Saved',
        saved.keys ? `${saved.keys} opens the companion.` : 'The companion has no shortcut.',
      ),
    onSettled: onChanged,
  })
  return (
    <form {...savesWith(() => saving.mutate())}>
      <Group align="flex-start" gap="xs" wrap="nowrap">
        <TextInput
          flex={1}
          label="Global shortcut"
          description="It works in any program. Write it as Ctrl+Shift+F9, or leave it blank for none."
          maxLength={80}
          value={keys}
          onChange={(event) => setKeys(event.target.value)}
          error={saving.error?.message ?? shortcut.problem}
        />
        <Button type="submit" variant="default" mt={25}>
          Set Shortcut
        </Button>
      </Group>
    </form>
  )
}

export function ShortcutPanel() {
  const query = useAnswer('desktop.shortcut', {})
  const show = useShow()
  const [speaks, setSpeaks] = useWordSwitch()
  return (
    <Panel title="Companion Window">
      <Stack gap="sm">
        <Loaded query={query} failure="Failed to read the shortcut" height={20}>
          {(shortcut) =>
            shortcut ? (
              <ShortcutForm shortcut={shortcut} onChanged={() => void query.refetch()} />
            ) : (
              <Hint>
                In the desktop app it stays on top of MetaTrader, and opens from the tray or a global
                shortcut. Here it is a page.
              </Hint>
            )
          }
        </Loaded>
        <Switch
          label="Remind me after a loss, and before I break a rule"
          checked={speaks}
          onChange={(event) => setSpeaks(event.currentTarget.checked)}
        />
        <Button variant="default" w="fit-content" onClick={() => show(COMPANION_PATH)}>
          Open the Companion
        </Button>
      </Stack>
    </Panel>
  )
}
