import { Text, type TextProps } from '@mantine/core'
import type { PictureNotes } from '#shared/journal/screenshots/pictureNotes.ts'

export const STAGE_LABELS = { before: 'Before', after: 'After' }

export function Caption({ of, ...text }: TextProps & { of: PictureNotes | undefined }) {
  if (!of?.caption && !of?.stage) return null
  return (
    <Text size="xs" mt={4} style={{ overflowWrap: 'anywhere' }} {...text}>
      {of.stage && <b>{STAGE_LABELS[of.stage]} </b>}
      <bdi>{of.caption}</bdi>
    </Text>
  )
}
