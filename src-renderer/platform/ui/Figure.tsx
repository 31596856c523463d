import { Text, Tooltip } from '@mantine/core'
import type { ReactNode } from 'react'
import { SmallPrint } from './Texts.tsx'

export interface FigureProps {
  label: string
  explanation?: string
  size?: number
  children: ReactNode
}

/** A small figure under its name. */
export function Figure({ label, explanation, size = 18, children }: FigureProps) {
  return (
    <Tooltip label={explanation} disabled={!explanation} position="bottom-start">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the focus shows the explanation */}
      <fieldset aria-label={label} tabIndex={explanation ? 0 : undefined} className="mantine-focus-auto">
        <SmallPrint style={{ whiteSpace: 'nowrap' }}>{label}</SmallPrint>
        <Text component="div" className="figure" fz={size} fw={650} lh={1.35}>
          {children}
        </Text>
      </fieldset>
    </Tooltip>
  )
}
