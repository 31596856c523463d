import { List, Stack, Text, type ButtonProps } from '@mantine/core'
import { IconFileImport } from '@tabler/icons-react'
import { FilesButton } from '../../platform/ui/Buttons.tsx'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import { withoutCalendars } from '../news/droppedCalendars.ts'
import { withoutBarFiles } from '../prices/droppedBars.ts'
import { importFiles } from './importFlow.ts'

export function ChooseFileButton(props: ButtonProps) {
  return (
    <FilesButton
      onFiles={(files) => void withoutCalendars(files).then(withoutBarFiles).then(importFiles)}
      data-autofocus
      {...props}
    />
  )
}

export function ChooseFile() {
  return (
    <Stack>
      <Stack align="center" gap="xs" py="xl" bdrs="md" bd="1px dashed var(--mantine-color-default-border)">
        <IconFileImport size={32} stroke={1.5} color="var(--mantine-color-dimmed)" />
        <Text size="sm">Drop a report here, or anywhere in Pipbook</Text>
        <ChooseFileButton>Choose File</ChooseFileButton>
        <SmallPrint ta="center" maw={400}>
          MetaTrader, cTrader, FTMO, Myfxbook, Exness, MQL5, TradingView, TradeZella, or any CSV or
          spreadsheet of trades. It never leaves this computer.
        </SmallPrint>
      </Stack>
      <div>
        <Strong mb={4}>To save one in MetaTrader</Strong>
        <List type="ordered" size="sm" c="dimmed" spacing={2}>
          <List.Item>Press Ctrl+T and open the History tab (Account History in MT4).</List.Item>
          <List.Item>Right-click the list and choose All History.</List.Item>
          <List.Item>Right-click again: Report in MT5, or Save as Detailed Report in MT4.</List.Item>
        </List>
      </div>
    </Stack>
  )
}
