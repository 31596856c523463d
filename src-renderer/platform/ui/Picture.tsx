import { Center, Skeleton } from '@mantine/core'
import { useCallback, useState, type ComponentProps } from 'react'
import type { Input } from '#shared/platform/api/call.ts'
import { useFirstAnswer } from '../api/queries.ts'
import { SmallPrint } from './Texts.tsx'

export type SharedSource = Omit<Input<'mentoring.screenshot'>, 'hash'>

interface PictureProps extends ComponentProps<'img'> {
  hash: string
  alt: string
  /** For a picture in a mentee's journal. */
  shared?: SharedSource
}

export function Picture({ hash, alt, shared, ...image }: PictureProps) {
  const { data, error } = useFirstAnswer(shared ? 'mentoring.screenshot' : 'screenshots.read', {
    ...shared,
    hash,
  })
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
        <SmallPrint ta="center">
          {error?.message ?? 'This picture is damaged and cannot be shown.'}
        </SmallPrint>
      </Center>
    )
  }
  if (!data) return <Skeleton h="100%" mih={120} />
  return <img ref={show} alt={alt} draggable={false} onError={() => setBroken(true)} {...image} />
}
