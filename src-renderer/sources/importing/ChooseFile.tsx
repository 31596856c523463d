import { Button, FileButton, List, Stack, Text, type ButtonProps } from '@mantine/core'
import { IconFileImport } from '@tabler/icons-react'
import { withoutCalendars } from '../news/droppedCalendars.ts'
import { withoutBarFiles } from '../prices/droppedBars.ts'
import { importFiles } from './importFlow.ts'

export function ChooseFileButton(props: ButtonProps) {
  return (
    <FileButton
      multiple
      onChange={(files) => void withoutCalendars(files).then(withoutBarFiles).then(importFiles)}
    >
      {(picker) => <Button data-autofocus {...picker} {...props} />}
    </FileButton>
  )
}

export function ChooseFile() {
  return (
    <Stack>
      <Stack align="center" gap="xs" py="xl" bdrs="md" bd="1px dashed var(--mantine-color-default-border)">
        <IconFileImport size={32} stroke={1.5} color="var(--mantine-color-dimmed)" />
        <Text size="sm">Drop a report here, or anywhere in Pipbook</Text>
        <ChooseFileButton>Choose File</ChooseFileButton>
        <Text size="xs" c="dimmed" ta="center" maw={400}>
          MetaTrader, cTrader, FTMO, Myfxbook, Exness, MQL5, TradingView, TradeZella, or any CSV or
          spreadsheet of trades. It never leaves this computer.
        </Text>
      </Stack>
      <div>
        <Text size="sm" fw={600} mb={4}>
          To save one in MetaTrader
        </Text>
        <List type="ordered" size="sm" c="dimmed" spacing={2}>
          <List.Item>Press Ctrl+T and open the History tab (Account History in MT4).</List.Item>
          <List.Item>Right-click the list and choose All History.</List.Item>
          <List.Item>Right-click again: Report in MT5, or Save as Detailed Report in MT4.</List.Item>
        </List>
      </div>
    </Stack>
  )
}
