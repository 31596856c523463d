import { Autocomplete, Modal, NativeSelect, SimpleGrid, Stack, TextInput } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { CURRENCY_PATTERN, FOREX_CURRENCIES } from '#shared/platform/money/currency.ts'
import type { Day } from '#shared/platform/time/days.ts'
import { fromWall } from '#shared/platform/time/zones.ts'
import { IMPACT_NAMES, IMPACTS, LONGEST_TITLE } from '#shared/sources/news/event.ts'
import { useClient, useZone } from '../../platform/api/queries.ts'
import { formatDay } from '../../platform/ui/format.ts'
import { FormButtons } from '../../platform/ui/FormButtons.tsx'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { Hint } from '../../platform/ui/Texts.tsx'
import { useDraft } from '../../platform/ui/useDraft.ts'

export default function EventDialog({ day, onClose }: { day: Day; onClose(): void }) {
  const [call, zone] = [useClient(), useZone()]
  const { form, draft, discard } = useDraft(
    `news.${day}`,
    () => ({ title: '', time: '', currency: 'USD', impact: 'high' }),
    ({ title, time, currency }) => ({
      ...(!title.trim() && { title: 'Name the event' }),
      ...(!time && { time: 'Give its time' }),
      ...(!CURRENCY_PATTERN.test(currency.trim().toUpperCase()) && { currency: 'A code such as USD' }),
    }),
  )
  function finish() {
    discard()
    onClose()
  }
  const saving = useMutation({
    mutationFn: () =>
      call('news.add', {
        event: {
          title: draft.title,
          at: fromWall(zone, Date.parse(`${day}T${draft.time}Z`)),
          currency: draft.currency.trim().toUpperCase(),
          impact: IMPACTS.find((impact) => impact === draft.impact) ?? 'high',
        },
      }),
    onSuccess: finish,
  })
  const field = form.getInputProps
  return (
    <Modal opened onClose={onClose} title={`News on ${formatDay(day)}`} size={480}>
      <form {...savesWith(() => !saving.isPending && saving.mutate(), form)}>
        <Stack gap="xs">
          <TextInput label="Event" required maxLength={LONGEST_TITLE} data-autofocus {...field('title')} />
          <SimpleGrid cols={3} spacing="xs">
            <TextInput label="Time" type="time" required {...field('time')} />
            <Autocomplete label="Currency" required data={FOREX_CURRENCIES} {...field('currency')} />
            <NativeSelect
              label="Impact"
              data={IMPACTS.map((value) => ({ value, label: IMPACT_NAMES[value] }))}
              {...field('impact')}
            />
          </SimpleGrid>
          <Hint>The time is in your zone, {zone}.</Hint>
          <FormButtons saving={saving} onCancel={finish}>
            Save Event
          </FormButtons>
        </Stack>
      </form>
    </Modal>
  )
}
