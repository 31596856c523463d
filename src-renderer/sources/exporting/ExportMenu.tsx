import { Button, Menu } from '@mantine/core'
import { IconDownload } from '@tabler/icons-react'
import { Link } from 'react-router-dom'
import type { ExportFormat } from '#shared/sources/exporting/calls.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { counted } from '#shared/platform/text/words.ts'
import { useClient } from '../../platform/api/queries.ts'
import { download } from '../../platform/ui/download.ts'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { toast, toastProblem } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'

const CHOICES: { format: ExportFormat; label: string; text: string }[] = [
  { format: 'csv', label: 'CSV', text: 'The trades in this list, with notes but no deposits' },
  { format: 'xlsx', label: 'Excel workbook', text: 'The same, with dates and numbers as such' },
  { format: 'json', label: 'Whole journal (JSON)', text: 'Every account, deposit and setting too' },
]

export function ExportMenu({ filter }: { filter: TradeFilter }) {
  const call = useClient()
  const exporting = useAction(
    'Failed to export',
    (format: ExportFormat) => call('exports.create', { format, filter }),
    ({ bytes, fileName, trades }, format) => {
      if (trades === 0 && format !== 'json')
        return toastProblem('Nothing to Export', 'There are no trades in this list.')
      download([bytes], fileName)
      toast('Export Ready', `${counted(trades, 'trade')} in ${fileName}`)
    },
  )
  return (
    <Menu position="bottom-end" shadow="md">
      <Menu.Target>
        <Button variant="default" leftSection={<IconDownload size={16} />} loading={exporting.isPending}>
          Export
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {CHOICES.map(({ format, label, text }) => (
          <Menu.Item key={format} onClick={() => exporting.mutate(format)}>
            {label}
            <SmallPrint>{text}</SmallPrint>
          </Menu.Item>
        ))}
        <Menu.Divider />
        <Menu.Item component={Link} to="/settings">
          Backup file
          <SmallPrint>The only copy with pictures too. Save it in Settings</SmallPrint>
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  )
}
