import { Button, Group, Select, Stack } from '@mantine/core'
import { useState } from 'react'
import type { Reporting } from '#shared/journal/accounts/reporting.ts'
import { FOREX_CURRENCIES } from '#shared/platform/money/currency.ts'
import { readTypedQuantity } from '#shared/platform/money/notation.ts'
import { useAccounts, useAnswer, useClient } from '../../platform/api/queries.ts'
import { NumberField } from '../../platform/ui/NumberField.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { toast } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'

const NONE = 'none'

function Rates({ currency, rates, others }: Reporting & { others: string[] }) {
  const call = useClient()
  const [typed, setTyped] = useState<Record<string, string>>({})
  const isBad = (text = '') => text.trim() !== '' && !(Number(readTypedQuantity(text)) > 0)
  const changed = Object.entries(typed).map(([from, text]) => [from, readTypedQuantity(text) ?? null])
  const saving = useAction(
    'Rates Not Saved',
    () => call('accounts.setReporting', { currency, rates: Object.fromEntries(changed) }),
    () => toast('Rates Saved', `Approximate totals are in ${currency}.`),
  )
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        if (!Object.values(typed).some(isBad)) saving.mutate()
      }}
    >
      <Group gap="sm" align="flex-start">
        {others.map((from) => (
          <NumberField
            key={from}
            kind="price"
            w={130}
            label={`1 ${from} in ${currency}`}
            value={typed[from] ?? rates[from] ?? ''}
            onChange={(text) => setTyped({ ...typed, [from]: text })}
            error={isBad(typed[from]) && 'Enter a rate above zero'}
          />
        ))}
        <Button type="submit" variant="default" mt={25} loading={saving.isPending}>
          Save Rates
        </Button>
      </Group>
    </form>
  )
}

export function ReportingCurrency() {
  const call = useClient()
  const held = [...new Set(useAccounts().map(({ currency }) => currency))].sort()
  const query = useAnswer('accounts.reporting', {})
  const choosing = useAction('Currency Not Saved', (currency: string | null) =>
    call('accounts.setReporting', { currency: currency === NONE ? null : currency }),
  )
  return (
    <Panel title="Reporting Currency">
      <Loaded query={query} failure="Failed to load the rates" height={100}>
        {(reporting) => {
          const others = held.filter((one) => one !== reporting?.currency)
          const offered = new Set([...held, ...FOREX_CURRENCIES, ...(reporting ? [reporting.currency] : [])])
          return (
            <Stack gap="sm">
              <Hint>Adds an approximate total, at your rates, beside the exact one for each currency.</Hint>
              <Select
                aria-label="Reporting currency"
                w={130}
                data={[{ value: NONE, label: 'None' }, ...offered]}
                value={reporting?.currency ?? NONE}
                onChange={(currency) => choosing.mutate(currency)}
              />
              {reporting && others.length > 0 && (
                <Rates key={reporting.currency} {...reporting} others={others} />
              )}
            </Stack>
          )
        }}
      </Loaded>
    </Panel>
  )
}
