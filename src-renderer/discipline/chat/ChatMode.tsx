import { Box, Button, Group, Paper, Stack, Textarea } from '@mantine/core'
import { IconSend } from '@tabler/icons-react'
import { useEffect, useEffectEvent, useRef } from 'react'
import { nextQuestion } from '#shared/discipline/chat/conversation.ts'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { sendsOnEnter } from '../../platform/ui/sendsOnEnter.ts'
import { AccountFields } from '../../journal/entry/AccountFields.tsx'
import { QuietButton } from '../../platform/ui/Buttons.tsx'
import { TextLink } from '../../platform/ui/Links.tsx'
import classes from './chat.module.css'
import { useChat, type Message } from './useChat.ts'

function Bubble({ from, text, caution, trade }: Message) {
  return (
    <div className={classes.bubble} data-from={from} data-caution={caution || undefined} dir="auto">
      {text}
      {trade && (
        <TextLink to={tradePath(trade)} display="block" size="sm" mt={6}>
          Open the trade
        </TextLink>
      )}
    </div>
  )
}

export function ChatMode() {
  const { draft, change, entry, shown, replies, send, startOver, isSaving } = useChat()
  const log = useRef<HTMLDivElement>(null)
  const box = useRef<HTMLTextAreaElement>(null)
  const { messages } = draft
  const readyBox = useEffectEvent(() => {
    const asked = nextQuestion(draft.conversation)
    box.current?.focus()
    // Typing replaces a short answer that has come back to the box, and adds to a rationale.
    if (asked && asked !== 'rationale' && draft.typed === draft.setAside[asked]) box.current?.select()
  })
  useEffect(() => {
    if (messages.length > 0) log.current?.scrollTo({ top: log.current.scrollHeight })
    readyBox()
  }, [messages])

  return (
    <Paper component="section" aria-label="Chat Mode" withBorder className={`divided ${classes.chat}`}>
      <Group px="lg" py="sm" align="flex-start" wrap="nowrap">
        <Box flex={1}>
          <AccountFields entry={entry} onChange={change} columns={2} />
        </Box>
        <QuietButton mt={25} onClick={startOver} disabled={isSaving}>
          Start Over
        </QuietButton>
      </Group>
      <div ref={log} className={classes.log} role="log" aria-label="Conversation">
        {shown.map((message, index) => (
          <Bubble key={index} {...message} />
        ))}
      </div>
      <Stack px="lg" py="sm" gap="xs">
        <Group gap={6} component="fieldset" aria-label="Quick replies" mih={26}>
          {replies.map(({ label, text = label }) => (
            <Button
              key={label}
              size="compact-sm"
              radius="xl"
              fz="xs"
              variant={label === 'Back' || label === 'Skip' ? 'default' : 'light'}
              disabled={isSaving}
              onClick={() => send(text, 'chip')}
            >
              {label}
            </Button>
          ))}
        </Group>
        <Group gap="xs" align="flex-end" wrap="nowrap">
          <Textarea
            ref={box}
            aria-label="Your answer"
            placeholder="Type your answer"
            flex={1}
            autosize
            maxRows={6}
            dir="auto"
            value={draft.typed}
            onChange={(event) => change({ typed: event.target.value })}
            onKeyDown={sendsOnEnter(() => send(draft.typed, 'box'))}
          />
          <Button
            leftSection={<IconSend size={16} />}
            loading={isSaving}
            onClick={() => send(draft.typed, 'box')}
          >
            Send
          </Button>
        </Group>
      </Stack>
    </Paper>
  )
}
