import { Group, Stack } from '@mantine/core'
import { useState } from 'react'
import type { ImportPreview } from '#shared/sources/importing/calls.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { TextButton } from '../../platform/ui/Links.tsx'
import { Problem } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { ColumnMapping, confirmColumns } from './ColumnMapping.tsx'
import { FirstTrades } from './FirstTrades.tsx'
import { useImportFlow } from './importFlow.ts'

/** For a table of no known format. Its columns are laid open when the guess is unsure, or on request. */
export function TablePreview({
  preview: { columns, question, firstTrades, accounts },
}: {
  preview: ImportPreview
}) {
  const unsure = question?.choice === 'columns'
  const wasChosen = useImportFlow((flow) => flow.choices.columns !== undefined)
  const [asked, setAsked] = useState(false)
  if (!columns) return null
  return (
    <Stack gap="xs">
      {unsure && (
        <Problem>
          <Group justify="space-between" wrap="nowrap">
            {question.text}
            {question.canConfirm && !wasChosen && (
              <SmallButton
                style={{ flexShrink: 0 }}
                onClick={() => confirmColumns(columns.map(({ role }) => role))}
              >
                These Are Right
              </SmallButton>
            )}
          </Group>
        </Problem>
      )}
      {unsure || wasChosen || asked ? (
        <>
          <ColumnMapping columns={columns} doubt={unsure ? question.text : undefined} />
          <SmallPrint>Your choice is remembered for files with the same headings.</SmallPrint>
        </>
      ) : (
        <TextButton size="sm" ta="left" onClick={() => setAsked(true)}>
          Check or change the columns
        </TextButton>
      )}
      {firstTrades && accounts[0] && (
        <FirstTrades trades={firstTrades} currency={accounts[0].account.currency} />
      )}
    </Stack>
  )
}
