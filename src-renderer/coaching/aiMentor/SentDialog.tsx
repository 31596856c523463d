import { Accordion, Group, Modal, Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Turn } from '#shared/coaching/aiMentor/turn.ts'
import { readJson } from '#shared/platform/text/json.ts'
import { counted } from '#shared/platform/text/words.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'
import classes from './mentor.module.css'
import { StoredCharts } from './Question.tsx'
import { nameOfTool } from './toolNames.ts'

function Verbatim({ label, text, images = [] }: { label?: string; text: string; images?: string[] }) {
  return (
    <Stack gap={4}>
      {label && <SmallPrint>{label}</SmallPrint>}
      {text && <pre className={classes.sent}>{text}</pre>}
      {images.length > 0 && (
        <Group gap={6}>
          <StoredCharts hashes={images} />
        </Group>
      )}
    </Stack>
  )
}

function Part({ id, title, children }: { id: string; title: string; children: ReactNode }) {
  return (
    <Accordion.Item value={id}>
      <Accordion.Control fz="sm">{title}</Accordion.Control>
      <Accordion.Panel>
        <Stack gap="xs">{children}</Stack>
      </Accordion.Panel>
    </Accordion.Item>
  )
}

/** Only the spacing differs from what was sent. */
function indented(json: string): string {
  return JSON.stringify(readJson(json), null, 2) ?? json
}

export function SentDialog({ turn, turns, onClose }: { turn: Turn; turns: Turn[]; onClose(): void }) {
  const query = useAnswer('mentor.sent', { turn: turn.id })
  const { question, answer } = turn
  return (
    <Modal opened onClose={onClose} title="What was sent" size="xl">
      <Loaded query={query} failure="Failed to read what was sent" height={200}>
        {({ instructions, earlier, lookups }) => (
          <Stack gap="xs">
            <Hint>
              This went through your Pipbook server to {answer.model}
              {answer.usedJournal ? ', with the list of tools that it could call.' : '.'}
              {answer.lookupCount === 0 && ' Nothing was looked up in your journal.'}
              {!lookups && ' What it looked up has been erased with your trades.'}
            </Hint>
            <Accordion multiple defaultValue={['question', 'lookup-0']}>
              <Part id="instructions" title="The server's instructions">
                <Verbatim text={instructions} />
              </Part>
              {earlier.length > 0 && (
                <Part
                  id="earlier"
                  title={`${counted(earlier.length, 'earlier message')} of this conversation`}
                >
                  {earlier.map(({ turn: id, images }) => {
                    const held = turns.find((one) => one.id === id)
                    if (!held)
                      return <Verbatim key={id} label="One that is no longer in the journal" text="" />
                    return (
                      <Stack key={id} gap="xs">
                        <Verbatim label="You" text={held.question.text} images={images} />
                        <Verbatim label="The mentor" text={held.answer.text} />
                      </Stack>
                    )
                  })}
                </Part>
              )}
              <Part id="question" title="Your message">
                <Verbatim text={question.text} images={question.images} />
              </Part>
              {lookups?.map(({ name, arguments: given, result }, index) => (
                <Part key={index} id={`lookup-${index}`} title={nameOfTool(name)}>
                  <Verbatim label="The model asked for" text={`${name} ${given}`} />
                  <Verbatim label="Pipbook answered" text={indented(result)} />
                </Part>
              ))}
            </Accordion>
          </Stack>
        )}
      </Loaded>
    </Modal>
  )
}
