import { Flex, Paper, Text, Tooltip } from '@mantine/core'
import type { ReactNode } from 'react'
import { Hint, SmallPrint } from './Texts.tsx'

interface StatCardProps {
  label: string
  explanation: string
  detail?: ReactNode
  children: ReactNode
}

export function StatCard({ label, explanation, detail, children }: StatCardProps) {
  return (
    <Tooltip label={explanation} position="bottom-start">
      <Paper
        component="section"
        aria-label={label}
        withBorder
        p="md"
        flex="1 1 6.5rem"
        miw="min-content"
        tabIndex={0}
        className="mantine-focus-auto"
      >
        <Hint fw={500}>{label}</Hint>
        <Text component="div" className="figure" fz={{ base: 22, lg: 26 }} fw={650} lh={1.3} mt={2}>
          {children}
        </Text>
        <SmallPrint mt={2}>{detail}</SmallPrint>
      </Paper>
    </Tooltip>
  )
}

/** Cards of equal width. One grows to fit a long amount, and the row wraps when they no longer fit. */
export function StatRow(row: { className?: string; children: ReactNode }) {
  return <Flex wrap="wrap" gap={{ base: 'xs', lg: 'md' }} {...row} />
}
