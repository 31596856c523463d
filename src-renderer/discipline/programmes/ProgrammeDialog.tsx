import { Button, Group, Modal, NativeSelect, SimpleGrid, Stack, Tabs, TextInput } from '@mantine/core'
import type { UseFormReturnType } from '@mantine/form'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { MOST_PHASES, type Programme } from '#shared/discipline/programmes/programme.ts'
import type { Input } from '#shared/platform/api/call.ts'
import { dayOf } from '#shared/platform/time/days.ts'
import { offerUndo } from '../../journal/undo/undo.tsx'
import { useClient, useZone } from '../../platform/api/queries.ts'
import { CurrencySelect } from '../../platform/ui/CurrencySelect.tsx'
import { DayInput } from '../../platform/ui/DayInput.tsx'
import { NumberField } from '../../platform/ui/NumberField.tsx'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { Problem } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { useDraft } from '../../platform/ui/useDraft.ts'
import { PresetSelect } from '../limits/PresetSelect.tsx'
import { RuleFields } from '../limits/RuleFields.tsx'
import { draftOf, readTerms } from '../limits/rulesDraft.ts'
import {
  fromTemplate,
  programmeDraftOf,
  readProgramme,
  TEMPLATES,
  usualName,
  type ProgrammeDraft,
} from './programmeDraft.ts'

interface PhasesProps {
  form: UseFormReturnType<ProgrammeDraft>
  wanted: number
  onShow(phase: number): void
  /** The last phase with a login. Logins hold phases by their place, so those up to it cannot move. */
  lastUsed: number
}

function Phases({ form, wanted, onShow, lastUsed }: PhasesProps) {
  const { phases, currency } = form.values
  const shown = Math.min(wanted, phases.length - 1)
  const phase = phases[shown]
  if (!phase) return null
  const isFunded = (index: number) => index === phases.length - 1 && !phases[index]?.target.text.trim()
  const quiet = { variant: 'subtle', size: 'compact-sm' }
  return (
    <Tabs value={String(shown)} onChange={(value) => onShow(Number(value))}>
      <Group gap="xs" mb="sm">
        <Tabs.List flex={1}>
          {phases.map((_, index) => (
            <Tabs.Tab key={index} value={String(index)} aria-controls={undefined}>
              {isFunded(index) ? 'Funded' : `Phase ${index + 1}`}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {shown >= lastUsed && phases.length < MOST_PHASES && (
          <Button {...quiet} onClick={() => form.insertListItem('phases', phase, shown)}>
            Add Phase
          </Button>
        )}
        {shown > lastUsed && phases.length > 1 && (
          <Button {...quiet} onClick={() => form.removeListItem('phases', shown)}>
            Remove Phase
          </Button>
        )}
      </Group>
      <Tabs.Panel value={String(shown)}>
        <Stack gap="sm" key={shown}>
          <PresetSelect
            value={phase.preset}
            terms={readTerms(phase).terms}
            onChoose={(terms) => form.replaceListItem('phases', shown, draftOf(terms))}
            onName={(preset) => form.replaceListItem('phases', shown, { ...phase, preset })}
          />
          {isFunded(shown) && !phase.preset && form.values.template && (
            <SmallPrint>
              These are the evaluation's loss limits. Check them against your funded account's terms.
            </SmallPrint>
          )}
          <RuleFields
            draft={phase}
            field={(name) => form.getInputProps(`phases.${shown}.${name}`)}
            currency={currency}
          />
        </Stack>
      </Tabs.Panel>
    </Tabs>
  )
}

interface ProgrammeDialogProps {
  programme?: Programme
  /** A new one that starts from `programme`'s terms. */
  isCopy?: boolean
  onClose(): void
}

export function ProgrammeDialog({ programme, isCopy, onClose }: ProgrammeDialogProps) {
  const [call, zone] = [useClient(), useZone()]
  const edited = isCopy ? undefined : programme
  const [shown, show] = useState(0)
  const { form, draft, change, discard } = useDraft(
    `programme.${programme?.id ?? 'new'}${isCopy ? '.copy' : ''}`,
    () => programmeDraftOf(programme, dayOf(zone, Date.now())),
    (typed) => readProgramme(typed).errors,
  )
  function finish() {
    discard()
    onClose()
  }
  const saving = useMutation({
    mutationFn: (input: Input<'programmes.save'>) => call('programmes.save', input),
    onSuccess(done, { terms }) {
      finish()
      offerUndo(call, done, 'Programme Saved', terms.name)
    },
  })
  const { terms, fee, errors } = readProgramme(draft)
  /** Brings the first phase with a mistake into view. */
  function validate() {
    const wrong = draft.phases.findIndex((_, index) =>
      Object.keys(errors).some((path) => path.startsWith(`phases.${index}.`)),
    )
    if (wrong >= 0) show(wrong)
    return form.validate()
  }
  function save() {
    if (terms && !saving.isPending) saving.mutate({ id: edited?.id, terms, fee })
  }
  const field = form.getInputProps
  return (
    <Modal
      opened
      onClose={onClose}
      title={edited ? 'Edit Programme' : 'New Programme'}
      size={820}
      yOffset="3vh"
    >
      <form className="fields" {...savesWith(save, { validate })}>
        {!programme && (
          <NativeSelect
            label="Programme"
            data-autofocus
            data={[{ value: '', label: 'Another firm' }, ...TEMPLATES.map(({ label }) => label)]}
            value={draft.template}
            onChange={(event) => change(fromTemplate(event.target.value))}
          />
        )}
        <SimpleGrid cols={{ base: 2, sm: 3 }} verticalSpacing="xs">
          <TextInput label="Firm" required maxLength={60} data-autofocus {...field('firm')} />
          <NumberField kind="amount" label="Account size" required {...field('size')} />
          <CurrencySelect label="Account currency" {...field('currency')} />
          <TextInput label="Name" maxLength={80} placeholder={usualName(draft)} {...field('name')} />
          <NumberField
            kind="size"
            label="Your share of payouts (%)"
            placeholder="Not set"
            {...field('split')}
          />
          <TextInput
            label="Days between payouts"
            inputMode="numeric"
            placeholder="Not set"
            {...field('payoutDays')}
          />
          {!edited && (
            <>
              <NumberField kind="amount" label="Fee paid" placeholder="None" {...field('fee')} />
              <CurrencySelect label="Paid in" {...field('feeCurrency')} />
              <DayInput label="Paid on" w="100%" {...field('feeDay')} />
            </>
          )}
        </SimpleGrid>
        <Phases
          form={form}
          wanted={shown}
          onShow={show}
          lastUsed={Math.max(-1, ...(edited?.logins ?? []).map(({ phase }) => phase))}
        />
        {saving.error && <Problem>{saving.error.message}</Problem>}
        <Group gap="xs" py="sm" mb={-16} justify="flex-end" className="form-foot">
          <Button variant="default" onClick={finish}>
            Cancel
          </Button>
          <Button type="submit" loading={saving.isPending}>
            Save Programme
          </Button>
        </Group>
      </form>
    </Modal>
  )
}
