import { Button, ColorSwatch, Group, Menu, SegmentedControl, TextInput } from '@mantine/core'
import { IconArrowBackUp, IconCheck } from '@tabler/icons-react'
import { useState } from 'react'
import { SCREENSHOT_PREFIX } from '#shared/journal/fields/notes.ts'
import {
  CAPTION_PREFIX,
  LONGEST_CAPTION,
  SHAPE_COLOURS,
  shapePrefix,
  shapeText,
  STAGE_PREFIX,
  type PictureNotes,
  type Pictures,
  type Shape,
} from '#shared/journal/screenshots/pictureNotes.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { IconButton } from '../../platform/ui/IconButton.tsx'
import { toast } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { randomName } from '../notes/outbox.ts'
import { useNotes } from '../notes/useNotes.ts'
import { STAGE_LABELS } from './Caption.tsx'
import { Lightbox } from './Lightbox.tsx'
import { notedPictures } from './notedPictures.ts'
import { INKS, type Tool } from './MarkedPicture.tsx'

const MODES = { zoom: 'Zoom', arrow: 'Arrow', box: 'Box', erase: 'Erase' }
const choicesOf = <Value extends string>(labels: Record<Value, string>) =>
  // Object.keys forgets the keys' type.
  (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }))

function ExampleMenu({ hash, notes }: { hash: string; notes: PictureNotes }) {
  const call = useClient()
  const setups = useAnswer('playbook.list', {}).data?.filter(({ retired }) => !retired) ?? []
  const adding = useAction(
    'Example Not Added',
    async ({ id }: { id: string; name: string }) => {
      const { bytes } = await call('screenshots.read', { hash })
      return call('screenshots.addExample', { setup: id, bytes, notes })
    },
    (_, { name }) => toast('Example Added', `It is under ${name} in the Playbook.`),
  )
  if (setups.length === 0) return null
  return (
    <Menu position="top-end">
      <Menu.Target>
        <Button variant="default" loading={adding.isPending}>
          Add to Playbook
        </Button>
      </Menu.Target>
      <Menu.Dropdown mah={320} style={{ overflowY: 'auto' }}>
        <Menu.Label>As an example of</Menu.Label>
        {setups.map((setup) => (
          <Menu.Item key={setup.id} onClick={() => adding.mutate(setup)}>
            {setup.name}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  )
}

interface EditingLightboxProps {
  trade: string
  pictures: Pictures
  first: number
  onClose(): void
}

/** A trade's screenshots at full size, with the tools that caption and mark them. */
export default function EditingLightbox({ trade, pictures: given, first, onClose }: EditingLightboxProps) {
  // Choosing a stage reorders the pictures, which must not turn to another one.
  const [hashes] = useState(Object.keys(given))
  const [hash = '', setHash] = useState(hashes[first])
  const [mode, setMode] = useState<keyof typeof MODES>('zoom')
  const [colour, setColour] = useState<Shape['colour']>('blue')
  // Written on the position that holds the picture, so that they stay together if the idea is split.
  const sheet = useAnswer('notes.get', { kind: 'trade', id: trade }).data
  const notes = useNotes({ kind: 'trade', id: sheet?.[SCREENSHOT_PREFIX + hash]?.[0]?.position ?? trade })
  const shown = notedPictures(notes)[hash]
  const pictures = { ...given, ...(shown && { [hash]: shown }) }

  const erase = (id: string) => notes.choose(shapePrefix(hash) + id, null)
  const onDrawn = (shape: Shape) => notes.write(shapePrefix(hash) + randomName(), shapeText(shape))
  const tool: Tool | undefined =
    mode === 'zoom'
      ? undefined
      : mode === 'erase'
        ? { onErase: erase }
        : { pen: { kind: mode, colour }, onDrawn }
  const last = shown?.shapes.at(-1)
  return (
    <Lightbox
      hashes={hashes}
      pictures={pictures}
      first={first}
      tool={tool}
      onTurn={setHash}
      onClose={onClose}
    >
      <Group gap="xs" inert={!shown}>
        <TextInput
          aria-label="Caption"
          placeholder="Add a caption"
          dir="auto"
          flex="1 1 380px"
          maxLength={LONGEST_CAPTION}
          value={shown?.caption ?? ''}
          onChange={({ target }) =>
            notes.write(CAPTION_PREFIX + hash, target.value, notes.others(CAPTION_PREFIX + hash))
          }
        />
        <SegmentedControl
          aria-label="Stage"
          data={choicesOf({ ...STAGE_LABELS, neither: 'Neither' })}
          value={shown?.stage ?? 'neither'}
          onChange={(stage) => notes.choose(STAGE_PREFIX + hash, stage === 'neither' ? null : stage)}
        />
        <SegmentedControl aria-label="Tool" data={choicesOf(MODES)} value={mode} onChange={setMode} />
        {SHAPE_COLOURS.map((one) => (
          <ColorSwatch
            key={one}
            component="button"
            className="mantine-focus-auto"
            color={INKS[one]}
            size={24}
            aria-label={`Draw in ${one}`}
            aria-pressed={one === colour}
            onClick={() => setColour(one)}
          >
            {one === colour && <IconCheck size={14} color="white" />}
          </ColorSwatch>
        ))}
        <IconButton
          label="Remove the last shape"
          Icon={IconArrowBackUp}
          disabled={!last}
          onClick={() => last && erase(last.id)}
        />
        {shown && <ExampleMenu hash={hash} notes={shown} />}
      </Group>
    </Lightbox>
  )
}
