import { Autocomplete, Modal, NativeSelect, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { MissedView } from '#shared/discipline/missed/calls.ts'
import { USUAL_REASONS, type Missed } from '#shared/discipline/missed/missed.ts'
import { LONGEST_LABEL } from '#shared/journal/fields/texts.ts'
import { bringIntoView, useShownAccounts } from '../../journal/accounts/useShownAccounts.ts'
import { priceKind } from '../../journal/entry/draft.ts'
import { offerUndo } from '../../journal/undo/undo.tsx'
import { useAccounts, useAnswer, useClient, useZone } from '../../platform/api/queries.ts'
import { FormButtons } from '../../platform/ui/FormButtons.tsx'
import { dotted } from '../../platform/ui/isolated.ts'
import { NumberField } from '../../platform/ui/NumberField.tsx'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { Problem } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { useDraft } from '../../platform/ui/useDraft.ts'
import { describeMissed, describePrices } from './describeMissed.ts'
import { draftOf, readMissed } from './missedDraft.ts'

/** What the form starts with: a saved one, the waiting `plan` that was not taken, or nothing. */
export type MissedSeed = Partial<MissedView> & { plan?: string }

export default function MissedDialog({ seed, onClose }: { seed: MissedSeed; onClose(): void }) {
  const { id, plan, others = [] } = seed
  const [call, zone, { shown }] = [useClient(), useZone(), useShownAccounts()]
  const accounts = useAccounts().filter((one) => !one.archived || one.id === seed.account)
  const setups = useAnswer('playbook.list', {}).data ?? []
  const earlier = useAnswer('missed.list', {}).data ?? []
  // Saving settles the other versions, so their words go into the form.
  const note = [...new Set([seed, ...others].flatMap((one) => one.note ?? []))].join('\n\n')
  const { form, draft, discard } = useDraft(
    `missed.${id ?? plan ?? 'new'}`,
    () => ({
      ...draftOf(
        { account: (accounts.find((one) => shown.includes(one)) ?? accounts[0])?.id, ...seed, note },
        zone,
      ),
      // Kept with the draft, so that one from before a sync cannot replace words that it never showed.
      seen: seed.seen,
    }),
    (typed) => readMissed(typed, zone).errors,
  )
  function finish() {
    discard()
    onClose()
  }
  const saving = useMutation({
    mutationFn: (missed: Missed) => call('missed.save', { id, plan, seen: draft.seen, missed }),
    onSuccess(done, missed) {
      finish()
      offerUndo(call, done, 'Missed Trade Saved', describeMissed(missed))
      if (!plan) bringIntoView(call, [missed.account]).catch(console.warn)
    },
  })
  const { missed } = readMissed(draft, zone, seed.at)
  const [field, kind] = [form.getInputProps, priceKind(draft.symbol)]
  return (
    <Modal opened onClose={onClose} title="Didn't Take It" size={520}>
      <form {...savesWith(() => missed && !saving.isPending && saving.mutate(missed), form)}>
        <Stack gap="xs">
          {others.map((other, place) => (
            <Problem key={place} title="Another computer saved this too">
              {dotted([describeMissed(other), describePrices(other), other.setup, other.reason])}. Saving
              keeps what is below.
            </Problem>
          ))}
          <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
            <TextInput
              label="Symbol"
              required
              maxLength={40}
              data-autofocus={plan ? undefined : true}
              {...field('symbol')}
            />
            <TextInput label="When" type="datetime-local" required {...field('at')} />
          </SimpleGrid>
          <SimpleGrid cols={3} spacing="xs">
            <NumberField kind={kind} label="Entry" required {...field('entry')} />
            <NumberField kind={kind} label="Stop" required {...field('stop')} />
            <NumberField kind={kind} label="Target" {...field('target')} />
          </SimpleGrid>
          <Autocomplete
            label="Reason"
            required
            placeholder="Pick or type"
            maxLength={LONGEST_LABEL}
            data={[...new Set([...earlier.map(({ reason }) => reason), ...USUAL_REASONS])]}
            data-autofocus={plan ? true : undefined}
            {...field('reason')}
          />
          <SimpleGrid cols={2} spacing="xs">
            <Autocomplete
              label="Setup"
              maxLength={LONGEST_LABEL}
              data={[...new Set(setups.map(({ name }) => name))]}
              {...field('setup')}
            />
            <NativeSelect
              label="Account"
              data={accounts.map((one) => ({ value: one.id, label: one.name }))}
              {...field('account')}
            />
          </SimpleGrid>
          <Textarea label="Note" autosize minRows={2} maxRows={8} {...field('note')} />
          {plan && <Hint>It will be under To Review, Missed Trades.</Hint>}
          <FormButtons saving={saving} onCancel={finish}>
            Save Missed Trade
          </FormButtons>
        </Stack>
      </form>
    </Modal>
  )
}
