import { NativeSelect, Paper, Radio, ScrollArea, Stack } from '@mantine/core'
import { counted } from '#shared/platform/text/words.ts'
import type { AskedQuestion } from '#shared/sources/importing/questions.ts'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import { choose, useImportFlow } from './importFlow.ts'

const MOST_RADIOS = 8

function Rows({ question: { rows = [], moreRows } }: { question: AskedQuestion }) {
  if (rows.length === 0) return null
  return (
    <ScrollArea.Autosize mah={112} mt={4} type="auto" viewportProps={{ tabIndex: 0 }}>
      {[...rows, ...(moreRows > 0 ? [`And ${counted(moreRows, 'more row')}`] : [])].map((row, index) => (
        <SmallPrint key={index} className="prose" mb={2}>
          {row}
        </SmallPrint>
      ))}
    </ScrollArea.Autosize>
  )
}

/** It stays on screen once it is answered, so that the answer can be changed. */
export function QuestionCard({ question }: { question: AskedQuestion }) {
  const { code, text, answers, answer, likely } = question
  const given = useImportFlow((flow) => flow.choices.answers)
  const chosen = given?.[code] ?? answer ?? likely
  const give = (value: string) => choose({ answers: { ...given, [code]: value } })
  return (
    <Paper withBorder p="md" style={answer ? undefined : { borderColor: 'var(--caution)' }}>
      <Strong className="prose">{text}</Strong>
      <Rows question={question} />
      {answers.length > MOST_RADIOS ? (
        <NativeSelect
          aria-label={text}
          mt="sm"
          w={200}
          data={[
            { value: '', label: 'Choose', disabled: true },
            ...answers.map(({ value, label }) => ({ value, label })),
          ]}
          value={chosen ?? ''}
          onChange={(event) => give(event.target.value)}
        />
      ) : (
        <Radio.Group aria-label={text} value={chosen ?? null} onChange={give}>
          <Stack gap="xs" mt="sm">
            {answers.map(({ value, label, gives }) => (
              <Radio key={value} value={value} label={label} description={gives} />
            ))}
          </Stack>
        </Radio.Group>
      )}
    </Paper>
  )
}
