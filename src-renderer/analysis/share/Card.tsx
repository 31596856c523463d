import { Box, Group, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { Brand } from '../../platform/ui/Brand.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import classes from './share.module.css'

/** The frame of a shared picture. */
export function Card({ title, lead, children }: { title: string; lead?: string; children: ReactNode }) {
  return (
    <Stack className={classes.card} gap="sm">
      <Group justify="space-between" align="flex-start" wrap="nowrap">
        <Box flex={1} miw={0}>
          <Text fz={22} fw={700} lh={1.25}>
            {title}
          </Text>
          {lead && <Hint>{lead}</Hint>}
        </Box>
        <Brand />
      </Group>
      {children}
    </Stack>
  )
}
