import { Button, Grid, Group, Modal, Text, Textarea, Title } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { Run } from '#shared/discipline/challenge/calls.ts'
import { MOODS } from '#shared/discipline/challenge/progress.ts'
import { PROMPTS, stageOf } from '#shared/discipline/challenge/prompts.ts'
import { DayTrades } from '../../analysis/calendar/DayTrades.tsx'
import { WithEarlierTexts } from '../../journal/notes/WithEarlierTexts.tsx'
import { useClient } from '../../platform/api/queries.ts'
import { useToday } from '../../platform/api/useToday.ts'
import { EmotionChips } from '../../journal/entry/EmotionChips.tsx'
import { QuietButton } from '../../platform/ui/Buttons.tsx'
import { formatDay } from '../../platform/ui/format.ts'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { toast, toastProblem, toastWithUndo } from '../../platform/ui/toasts.tsx'
import { useDraft } from '../../platform/ui/useDraft.ts'
import { Versions } from '../../platform/ui/Versions.tsx'

interface ReflectionDialogProps {
  run: Run
  day: number
  onClose(): void
}

export function ReflectionDialog({ run, day, onClose }: ReflectionDialogProps) {
  const call = useClient()
  const today = useToday()
  const held = run.reflections.find((reflection) => reflection.day === day)
  const { form, draft, change, discard, wasRestored } = useDraft(`reflection.${run.number}.${day}`, () => ({
    response: held?.response ?? '',
    mood: held?.mood ?? '',
    seen: held?.seen ?? [],
  }))
  const mood = MOODS.find((known) => known === draft.mood) ?? null
  // A draft that was begun before the other version arrived cannot replace it.
  const rivals = held?.seen.every((head) => draft.seen.includes(head)) ? held.rivals : undefined
  const saving = useMutation({
    mutationFn: () => call('challenge.save', { run: run.number, day, ...draft, mood }),
    onSuccess() {
      discard()
      onClose()
      toast('Entry Saved', `Day ${day} reflection has been saved successfully.`)
    },
    onError: (error) => toastProblem('Error', `Failed to save entry: ${error.message}`),
  })
  const isBlank = draft.response.trim() === ''
  const isChanged = held && (draft.response !== held.response || draft.mood !== (held.mood ?? ''))
  function discardChanges() {
    discard()
    toastWithUndo('Changes Discarded', `Day ${day} is as you saved it.`, () => change(draft))
  }
  function bringBack(response: string) {
    change({ response })
    toastWithUndo('Text Replaced', 'Save to keep the earlier text.', () =>
      change({ response: draft.response }),
    )
  }
  const tradesOn = held?.doneOn ?? today
  return (
    <Modal opened onClose={onClose} title={`Day ${day} · ${stageOf(day)}`} size={940} padding="lg">
      <Grid gap="xl">
        <Grid.Col span={{ base: 12, sm: 7.5 }}>
          <form className="fields" {...savesWith(() => isBlank || saving.isPending || saving.mutate())}>
            <Text fw={500}>{held?.prompt ?? PROMPTS[day - 1]}</Text>
            <WithEarlierTexts
              note={held && { kind: 'reflection', id: `${run.number}.${day}`, field: 'response' }}
              onUse={bringBack}
            >
              <Textarea
                label="Your reflection"
                placeholder="Write freely. A few honest lines are enough."
                description={wasRestored && 'This is what you typed last time. It is not saved yet.'}
                autosize
                minRows={7}
                maxRows={16}
                dir="auto"
                data-autofocus
                {...form.getInputProps('response')}
              />
            </WithEarlierTexts>
            <Versions
              of="reflection"
              joins
              versions={rivals?.response}
              value={draft.response}
              onKeep={(response) => change({ response })}
            />
            <EmotionChips
              label="Mood (optional)"
              choices={MOODS}
              value={draft.mood}
              onChange={(next) => change({ mood: next })}
            />
            <Versions
              of="mood"
              versions={rivals?.mood}
              value={draft.mood}
              onKeep={(kept) => change({ mood: kept })}
            />
            <Group justify="flex-end" gap="xs">
              {isChanged && (
                <QuietButton mr="auto" onClick={discardChanges}>
                  Discard Changes
                </QuietButton>
              )}
              <Button variant="default" onClick={onClose}>
                Close
              </Button>
              <Button type="submit" disabled={isBlank} loading={saving.isPending}>
                Save
              </Button>
            </Group>
          </form>
        </Grid.Col>
        <Grid.Col span={{ base: 12, sm: 4.5 }}>
          <Title order={3} mb={4}>
            {tradesOn === today ? "Today's trades" : `Trades of ${formatDay(tradesOn)}`}
          </Title>
          <div style={{ maxHeight: 320, overflowY: 'auto' }}>
            <DayTrades day={tradesOn} />
          </div>
        </Grid.Col>
      </Grid>
    </Modal>
  )
}
