import { Checkbox, Modal, NativeSelect, SimpleGrid, TextInput } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { ENTRY_NAMES, isSpent, type Entry } from '#shared/discipline/programmes/ledger.ts'
import { runningLogin, type Programme } from '#shared/discipline/programmes/programme.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { dayOf } from '#shared/platform/time/days.ts'
import { offerUndo } from '../../journal/undo/undo.tsx'
import { useAccounts, useAnswer, useClient, useZone } from '../../platform/api/queries.ts'
import { CurrencySelect } from '../../platform/ui/CurrencySelect.tsx'
import { DayInput } from '../../platform/ui/DayInput.tsx'
import { FormButtons } from '../../platform/ui/FormButtons.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { NumberField } from '../../platform/ui/NumberField.tsx'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { useDraft } from '../../platform/ui/useDraft.ts'
import { entryDraftOf, readEntry } from './entryDraft.ts'

/** What the form starts with. `account` gives its programme, and `cash` is the cash entry that it stands for. */
export type EntrySeed = Partial<Entry> & { id?: string; account?: string; cash?: string }

interface EntryDialogProps {
  seed: EntrySeed
  onSaved?(): void
  onClose(): void
}

function EntryForm({ seed, programmes, onSaved, onClose }: EntryDialogProps & { programmes: Programme[] }) {
  const [call, zone] = [useClient(), useZone()]
  const { id, cash, account } = seed
  const own = programmes.find(
    (one) => one.id === seed.programme || (account && one.logins.some((login) => login.account === account)),
  )
  const usual = id ? {} : { programme: own?.id, split: own?.split, currency: own?.currency }
  const { form, draft, change, discard } = useDraft(
    `ledger.${id ?? cash ?? [own?.id, seed.kind, seed.amount].join('.')}`,
    () => entryDraftOf({ ...usual, ...seed }, dayOf(zone, Date.now())),
    (typed) => readEntry(typed, programmes).errors,
  )
  const { entry, share } = readEntry(draft, programmes)
  const chosen = programmes.find((one) => one.id === draft.programme)
  const paying = useAccounts().find((one) => chosen && one.id === runningLogin(chosen)?.account)
  // No statement will bring this withdrawal, and without it the room would be overstated.
  const byHand =
    !id && !cash && entry?.gross && paying?.currency === entry.currency && !paying.broker?.login
      ? paying
      : undefined
  const withdrawFrom = draft.withdraws ? byHand?.id : undefined
  function finish() {
    discard()
    onClose()
  }
  const saving = useMutation({
    mutationFn: (saved: Entry) => call('ledger.save', { id, cash, withdrawFrom, entry: saved }),
    onSuccess(done, { kind, amount, currency }) {
      onSaved?.()
      finish()
      offerUndo(call, done, `${ENTRY_NAMES[kind]} Saved`, formatMoney(amount, currency))
    },
  })
  function chooseProgramme(programme: string) {
    change({ programme, split: programmes.find((one) => one.id === programme)?.split ?? draft.split })
  }
  const field = form.getInputProps
  const isPayout = draft.kind === 'payout'
  const kinds = Object.entries(ENTRY_NAMES).filter(([kind]) => !cash || (kind === 'payout') === isPayout)
  return (
    <form className="fields" {...savesWith(() => entry && !saving.isPending && saving.mutate(entry), form)}>
      {cash && !isPayout && (
        <Hint>The cash entry leaves the account, so its balance and target no longer count it.</Hint>
      )}
      <SimpleGrid cols={2} verticalSpacing="xs">
        <NativeSelect
          label="Kind"
          data={kinds.map(([value, label]) => ({ value, label }))}
          {...field('kind')}
        />
        <DayInput label="Date" w="100%" {...field('day')} />
        {programmes.length > 0 && (
          <NativeSelect
            label="Programme"
            data={[
              { value: '', label: 'None' },
              ...programmes.map((one) => ({ value: one.id, label: one.name })),
            ]}
            value={draft.programme}
            onChange={(event) => chooseProgramme(event.target.value)}
          />
        )}
        {!chosen && <TextInput label="Firm" required maxLength={60} data-autofocus {...field('firm')} />}
        <CurrencySelect label="Currency" {...field('currency')} />
        {isPayout && (
          <>
            <NumberField kind="amount" label="Taken from the account" data-autofocus {...field('gross')} />
            <NumberField kind="size" label="Your share (%)" {...field('split')} />
          </>
        )}
        <NumberField
          kind="amount"
          label={isSpent(draft) ? 'Paid' : 'Received'}
          placeholder={share && formatMoney(share, draft.currency)}
          data-autofocus
          {...field('amount')}
        />
        <TextInput label="Note" maxLength={200} {...field('note')} />
      </SimpleGrid>
      {byHand && (
        <Checkbox
          label={`Also withdraw it from ${isolated(byHand.name)}`}
          {...field('withdraws', { type: 'checkbox' })}
        />
      )}
      <FormButtons saving={saving} onCancel={finish}>
        Save {ENTRY_NAMES[draft.kind]}
      </FormButtons>
    </form>
  )
}

export function EntryDialog(props: EntryDialogProps) {
  const query = useAnswer('programmes.list', {})
  return (
    <Modal
      opened
      onClose={props.onClose}
      title="Fee or Payout"
      size={520}
      styles={{ content: { overflow: 'visible' } }}
    >
      <Loaded query={query} failure="Failed to load programmes" height={260}>
        {(programmes) => <EntryForm {...props} programmes={programmes} />}
      </Loaded>
    </Modal>
  )
}
