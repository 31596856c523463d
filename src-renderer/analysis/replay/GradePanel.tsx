import { Button, Group, Stack } from '@mantine/core'
import { useNotes } from '../../journal/notes/useNotes.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'
import { useKeys } from '../../platform/ui/useKeys.ts'

const GRADES = [1, 2, 3, 4, 5]

interface GradePanelProps {
  id: string
  isGraded: boolean
  onGraded(): void
  onNext(): void
}

export function GradePanel({ id, isGraded, onGraded, onNext }: GradePanelProps) {
  const notes = useNotes({ kind: 'trade', id })
  const give = (grade: number) => () => {
    notes.choose('entryGrade', grade)
    onGraded()
  }
  useKeys({
    ...(!isGraded && Object.fromEntries(GRADES.map((grade) => [grade, give(grade)]))),
    Enter: onNext,
  })
  return (
    <Panel title="Entry Grade">
      <Stack gap="xs">
        {isGraded ? (
          <Hint>You gave this entry {notes.text('entryGrade')} of 5. Here is how it went.</Hint>
        ) : (
          <>
            <Hint>The chart stops at your entry. How good was it?</Hint>
            <Group gap={6} grow>
              {GRADES.map((grade) => (
                <Button
                  key={grade}
                  px={0}
                  variant="default"
                  aria-label={`${grade} of 5`}
                  onClick={give(grade)}
                >
                  {grade}
                </Button>
              ))}
            </Group>
            <SmallPrint>Press 1 for poor, up to 5 for textbook.</SmallPrint>
          </>
        )}
        <Button variant={isGraded ? 'filled' : 'default'} title="Enter" onClick={onNext}>
          {isGraded ? 'Next Trade' : 'Skip'}
        </Button>
      </Stack>
    </Panel>
  )
}
