import { Button } from '@mantine/core'
import { LinkButton } from '../../platform/ui/Buttons.tsx'
import { offerImport } from './importFlow.ts'
import { Empty } from '../../platform/ui/States.tsx'

export function NoTrades({ text }: { text: string }) {
  return (
    <Empty title="No trades yet" text={text}>
      <Button onClick={offerImport}>Import Statement</Button>
      <LinkButton to="/journal">Record Trade</LinkButton>
    </Empty>
  )
}
