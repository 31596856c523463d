import { Checkbox, NativeSelect, ScrollArea, Stack, Table, Text } from '@mantine/core'
import { useState } from 'react'
import { OWN_TYPES } from '#shared/journal/ownFields/definition.ts'
import { counted } from '#shared/platform/text/words.ts'
import type { FieldChoice, FieldPreview } from '#shared/sources/importing/calls.ts'
import { TYPE_NAMES } from '../../journal/ownFields/words.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { TextButton } from '../../platform/ui/Links.tsx'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import { choose, useImportFlow } from './importFlow.ts'

const TYPES = OWN_TYPES.map((value) => ({ value, label: TYPE_NAMES[value] }))

/** The file's other columns, each of which can be kept as one of the trader's own fields. */
export function FieldOffer({ fields }: { fields: FieldPreview[] }) {
  const chosen = useImportFlow((flow) => flow.choices.fields)
  const [asked, setAsked] = useState(false)
  if (fields.length === 0) return null
  // Spare numbers are mostly the broker's. Words are the trader's, and must not be left out unseen.
  if (!asked && !chosen && fields.every(({ isTaken, type }) => !isTaken && type === 'number'))
    return (
      <TextButton size="sm" ta="left" onClick={() => setAsked(true)}>
        Keep {counted(fields.length, 'unused column')} in your own fields
      </TextButton>
    )
  const say = (heading: string, choice: FieldChoice) => choose({ fields: { ...chosen, [heading]: choice } })
  return (
    <Stack gap={2}>
      <Strong>Tick the columns to keep as your own fields</Strong>
      <ScrollArea.Autosize mah={200} type="auto" offsetScrollbars="present">
        <Table aria-label="Your own fields" layout="fixed" verticalSpacing={4}>
          <Table.Tbody>
            {fields.map(({ heading, name, type, samples, isNew, isTaken }) => {
              // While the file is read again, the choice just made stays on screen.
              const said = chosen?.[heading]
              const isKept = said ? said !== 'no' : isTaken
              return (
                <Table.Tr key={heading}>
                  <Table.Td w="36%" pl={0}>
                    <Checkbox
                      size="xs"
                      label={heading}
                      checked={isKept}
                      onChange={() => say(heading, isKept ? 'no' : 'yes')}
                    />
                  </Table.Td>
                  <Table.Td>
                    <SmallPrint truncate>{dotted(samples)}</SmallPrint>
                  </Table.Td>
                  <Table.Td w={200}>
                    {isNew ? (
                      <NativeSelect
                        size="xs"
                        aria-label={`Type of ${heading}`}
                        data={TYPES}
                        value={OWN_TYPES.find((one) => one === said) ?? type}
                        onChange={({ target }) => say(heading, OWN_TYPES[target.selectedIndex] ?? type)}
                      />
                    ) : (
                      <Text size="xs" truncate>
                        Your field {name}
                      </Text>
                    )}
                  </Table.Td>
                </Table.Tr>
              )
            })}
          </Table.Tbody>
        </Table>
      </ScrollArea.Autosize>
    </Stack>
  )
}
