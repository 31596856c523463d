import { Group, Stack } from '@mantine/core'
import { type ReactNode } from 'react'
import chat from '../../discipline/chat/chat.module.css'
import { Thumbnails } from '../../journal/screenshots/Thumbnails.tsx'
import classes from './mentor.module.css'

export function StoredCharts({ hashes }: { hashes: string[] }) {
  return <Thumbnails hashes={hashes} noun="Chart" className={classes.chart} />
}

/** Its children are its charts. */
export function Question({ text, children }: { text: string; children: ReactNode }) {
  return (
    <Stack align="flex-end" gap={6}>
      <Group gap={6} justify="flex-end">
        {children}
      </Group>
      {text.trim() && (
        <div className={chat.bubble} data-from="trader" dir="auto">
          {text}
        </div>
      )}
    </Stack>
  )
}
