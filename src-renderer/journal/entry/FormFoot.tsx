import { Box, Button, Group, Text } from '@mantine/core'
import { useEffect, useRef, type ReactNode } from 'react'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { Problem } from '../../platform/ui/States.tsx'
import { LiveFigures } from './LiveFigures.tsx'
import type { FieldsProps } from './PositionFields.tsx'
import type { useDoubts } from './useDoubts.ts'

interface FormFootProps {
  fields: FieldsProps
  doubts: ReturnType<typeof useDoubts>
  children: ReactNode
}

/** A trade form's live figures and buttons, under the question that holds its save back. */
export function FormFoot({ fields, doubts: { asked, fix, keep }, children }: FormFootProps) {
  const question = useRef<HTMLFieldSetElement>(null)
  // The question takes the focus, not an answer: a second press of Enter must not answer it unread.
  useEffect(() => {
    if (asked) question.current?.focus({ preventScroll: true })
  }, [asked])
  return (
    <Box className="form-foot" px="lg" py="sm">
      {asked && (
        <Box ref={question} component="fieldset" aria-label="Before you save" tabIndex={-1} mb="sm">
          <Problem>
            <Text size="sm">{asked.question}</Text>
            <Group gap="xs" mt="xs">
              {asked.fix && (
                <Button size="xs" onClick={fix}>
                  {asked.fix.label}
                </Button>
              )}
              <SmallButton onClick={keep}>{asked.keep}</SmallButton>
              <Text size="xs">or correct the form</Text>
            </Group>
          </Problem>
        </Box>
      )}
      <Group gap="xs" wrap="nowrap">
        <LiveFigures reading={fields.reading} currency={fields.currency} />
        {children}
      </Group>
    </Box>
  )
}
