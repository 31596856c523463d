import { Button, Group, Modal, TextInput } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { Account } from '#shared/journal/accounts/account.ts'
import type { Output } from '#shared/platform/api/call.ts'
import type { Rules, Terms } from '#shared/discipline/limits/rules.ts'
import { dayAt } from '#shared/platform/time/days.ts'
import { dayCounter } from '#shared/discipline/limits/tradingDays.ts'
import { useClient, useFirstAnswer, useZone } from '../../platform/api/queries.ts'
import { QuietButton } from '../../platform/ui/Buttons.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { NumberField } from '../../platform/ui/NumberField.tsx'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { Loaded, Problem } from '../../platform/ui/States.tsx'
import { toast, toastWithUndo } from '../../platform/ui/toasts.tsx'
import { useDraft } from '../../platform/ui/useDraft.ts'
import { PresetSelect } from './PresetSelect.tsx'
import { RuleFields } from './RuleFields.tsx'
import { draftOf, readRules, readTerms } from './rulesDraft.ts'

interface RulesDialogProps {
  account: Account
  rules: Rules | undefined
  onClose(): void
}

/** One's own rules begin today, from the balance now. */
function ownRules(zone: string, initialBalance: string | undefined) {
  const reset = { zone, shiftHours: 0 }
  const startDay = dayAt(dayCounter(reset)(Date.now()))
  return draftOf({ initialBalance, startDay, reset, breach: 'touch', transfers: 'neutral' })
}

function RulesForm({
  account,
  rules,
  balances,
  onClose,
}: RulesDialogProps & { balances: Output<'limits.balances'> }) {
  const call = useClient()
  const zone = useZone()
  const { form, draft, change, discard } = useDraft(
    `limits.${account.id}`,
    () => (rules ? draftOf(rules) : ownRules(zone, balances.now)),
    (typed) => readRules(typed).errors,
  )
  const reading = readRules(draft)
  const store = (stored: Rules | null) => call('limits.save', { account: account.id, rules: stored })
  function finish() {
    discard()
    onClose()
  }
  const saving = useMutation({
    mutationFn: store,
    onSuccess(_, stored) {
      finish()
      if (stored) toast('Limits Saved', account.name)
      else toastWithUndo('Limits Removed', account.name, () => store(rules ?? null))
    },
  })
  function save() {
    if (reading.rules && !saving.isPending) saving.mutate(reading.rules)
  }
  /** A firm's rules cover the account from its funding. The trader's own two limits are kept, unless it sets them. */
  function choose(terms: Terms) {
    const { initialBalance, startDay } = draft
    const filled = draftOf({ ...terms, initialBalance: balances.first })
    const becomesFirms = terms.transfers === 'payouts' && draft.transfers !== 'payouts'
    change({
      ...filled,
      ...(becomesFirms
        ? { initialBalance: filled.initialBalance || initialBalance }
        : { initialBalance, startDay }),
      riskPerTrade: terms.riskPerTrade ? filled.riskPerTrade : draft.riskPerTrade,
      tradesPerDay: filled.tradesPerDay || draft.tradesPerDay,
    })
  }
  const problem = saving.error?.message ?? (form.errors.form && reading.errors.form)

  return (
    <form className="fields" {...savesWith(save, form)}>
      <PresetSelect
        value={draft.preset}
        terms={readTerms(draft).terms}
        onChoose={choose}
        onName={(preset) => change({ preset })}
      />
      <RuleFields draft={draft} field={form.getInputProps} currency={account.currency}>
        <NumberField
          kind="amount"
          label={`Initial balance (${account.currency})`}
          required
          {...form.getInputProps('initialBalance')}
        />
        <TextInput
          type="date"
          label="Start date"
          description="Blank for all history"
          {...form.getInputProps('startDay')}
        />
      </RuleFields>
      {problem && <Problem>{problem}</Problem>}
      <Group gap="xs" py="sm" mb={-16} className="form-foot">
        {rules && <QuietButton onClick={() => saving.mutate(null)}>Remove Limits</QuietButton>}
        <Button variant="default" ml="auto" onClick={finish}>
          Cancel
        </Button>
        <Button type="submit" loading={saving.isPending}>
          Save Limits
        </Button>
      </Group>
    </form>
  )
}

export function RulesDialog(props: RulesDialogProps) {
  const balances = useFirstAnswer('limits.balances', { account: props.account.id })
  return (
    <Modal
      opened
      onClose={props.onClose}
      title={`Limits of ${isolated(props.account.name)}`}
      size={820}
      yOffset="3vh"
    >
      <Loaded query={balances} failure="Failed to load the account" height={480}>
        {(known) => <RulesForm {...props} balances={known} />}
      </Loaded>
    </Modal>
  )
}
