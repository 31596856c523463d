import { Badge } from '@mantine/core'

/** A state in one of the theme's colours, on a wash of it. */
export function Tint({ color, children }: { color: string; children: string }) {
  return (
    <Badge tt="none" c={color} bg={`color-mix(in srgb, ${color} 10%, transparent)`} miw="max-content">
      {children}
    </Badge>
  )
}
