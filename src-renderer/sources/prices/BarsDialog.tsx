import { Button, Modal, Skeleton, type ButtonProps } from '@mantine/core'
import { lazy, Suspense, useState } from 'react'
import type { Wanted } from './BarSources.tsx'

const BarSources = lazy(() => import('./BarSources.tsx'))

export function GetBarsButton({ series, trade, ...button }: Wanted & ButtonProps) {
  const [opened, setOpened] = useState(false)
  const close = () => setOpened(false)
  return (
    <>
      <Button {...button} onClick={() => setOpened(true)}>
        Get Price Bars
      </Button>
      <Modal opened={opened} onClose={close} title="Price Bars" size="lg">
        <Suspense fallback={<Skeleton height={320} />}>
          <BarSources series={series} trade={trade} onChooseFiles={close} />
        </Suspense>
      </Modal>
    </>
  )
}
