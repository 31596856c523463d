import { Stack, Text } from '@mantine/core'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'

interface WrittenProps {
  texts: [label: string, text: string | undefined][]
  whenNone?: string
}

/** Texts to read under their labels. An empty one is left out. */
export function Written({ texts, whenNone }: WrittenProps) {
  const shown = texts.filter(([, text]) => text)
  if (shown.length === 0) return <Hint>{whenNone}</Hint>
  return (
    <Stack component="dl" gap="xs" m={0}>
      {shown.map(([label, text], index) => (
        <div key={index}>
          <SmallPrint component="dt">{label}</SmallPrint>
          <Text component="dd" size="sm" className="prose">
            {text}
          </Text>
        </div>
      ))}
    </Stack>
  )
}
