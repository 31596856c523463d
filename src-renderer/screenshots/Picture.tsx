import { Center, Skeleton, Text } from '@mantine/core'
import { useCallback, useState, type ComponentProps } from 'react'
import { useFirstAnswer } from '../shell/queries.ts'

interface PictureProps extends ComponentProps<'img'> {
  hash: string
  alt: string
}

export function Picture({ hash, alt, ...image }: PictureProps) {
  const { data, error } = useFirstAnswer('screenshots.read', { hash })
  const [broken, setBroken] = useState(false)
  const show = useCallback(
    (element: HTMLImageElement) => {
      const address = URL.createObjectURL(new Blob(data ? [data.bytes] : [], { type: data?.type }))
      element.src = address
      return () => URL.revokeObjectURL(address)
    },
    [data],
  )
  if (error || broken) {
    return (
      <Center h="100%" mih={120} p="sm">
        <Text size="xs" c="dimmed" ta="center">
          {error?.message ?? 'This picture is damaged and cannot be shown.'}
        </Text>
      </Center>
    )
  }
  if (!data) return <Skeleton h="100%" mih={120} />
  return <img ref={show} alt={alt} draggable={false} onError={() => setBroken(true)} {...image} />
}
