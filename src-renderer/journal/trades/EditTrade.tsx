import { Button, Divider, Group, Select, SimpleGrid } from '@mantine/core'
import { Fragment } from 'react'
import { useLocation } from 'react-router-dom'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { accountChoices } from '../entry/accountChoices.ts'
import { ClosingFields } from '../entry/ClosingFields.tsx'
import { BLANK_CLOSING, priceKind, withoutRates } from '../entry/draft.ts'
import { NoteFields } from '../entry/NoteFields.tsx'
import { PositionFields, RiskField, type FieldsProps } from '../entry/PositionFields.tsx'
import { useAccounts } from '../../platform/api/queries.ts'
import { Caution } from '../../platform/ui/Caution.tsx'
import { priceFormat } from '../figures/prices.ts'
import { NumberField } from '../../platform/ui/NumberField.tsx'
import { EditForm } from './EditForm.tsx'
import { TradeFacts } from './TradeFacts.tsx'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { RowButton } from '../../platform/ui/Buttons.tsx'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Warning } from '../../platform/ui/Texts.tsx'
import { useTradeEdit, type TradeFormProps } from './useTradeEdit.ts'

function ManualFields({ heldCurrency, ...fields }: FieldsProps & { heldCurrency: string }) {
  const { draft, change, reading } = fields
  const accounts = useAccounts()
  const removeClosing = (index: number) =>
    change({ closings: draft.closings.toSpliced(index, 1), outcome: 'PENDING' })
  return (
    <>
      {accounts.length > 1 && (
        <SimpleGrid cols={{ base: 2, xs: 3 }}>
          <Select
            label="Trading account"
            data={accountChoices(accounts, draft.account)}
            value={draft.account}
            description={
              fields.currency !== heldCurrency && (
                <Caution>Amounts that you typed are not converted. Check the risk, costs and net.</Caution>
              )
            }
            onChange={(account) => account && change({ account, ...withoutRates(draft) })}
          />
        </SimpleGrid>
      )}
      <PositionFields {...fields} />
      {draft.closings.map((_, index) => (
        <Fragment key={index}>
          <Group gap="xs" wrap="nowrap">
            <Divider
              flex={1}
              label={draft.closings.length > 1 ? `Closing ${index + 1}` : 'Closing'}
              labelPosition="left"
              color="var(--line)"
            />
            <RowButton onClick={() => removeClosing(index)}>Remove closing</RowButton>
          </Group>
          <ClosingFields {...fields} index={index} />
        </Fragment>
      ))}
      {reading.figures?.result === 'PENDING' && (
        <Button
          variant="light"
          size="xs"
          w="max-content"
          onClick={() => change({ closings: [...draft.closings, BLANK_CLOSING] })}
        >
          Add a closing
        </Button>
      )}
    </>
  )
}

function RiskNotes({ trade: { facts }, ...fields }: FieldsProps & { trade: TradeView }) {
  const { draft, change, reading, currency } = fields
  const risk = reading.figures?.risk
  return (
    <SimpleGrid cols={2}>
      <NumberField
        kind={priceKind(facts.symbol)}
        label="Initial Stop"
        placeholder={facts.firstStop && `${priceFormat(facts)(facts.firstStop)}, from the entry order`}
        description={
          reading.stopWarning ? (
            <Caution>{reading.stopWarning}</Caution>
          ) : (
            'Where the stop was when you entered. It gives the trade its R.'
          )
        }
        value={draft.stop}
        onChange={(stop) => change({ stop })}
        error={reading.errors.stop}
      />
      <RiskField
        {...fields}
        placeholder={risk === undefined ? undefined : `${formatMoney(risk, currency)}, from the stop`}
      />
    </SimpleGrid>
  )
}

export function EditTrade(form: TradeFormProps) {
  const { trade } = form
  const edit = useTradeEdit(form, { kind: 'edit', doneTitle: () => 'Trade Updated' })
  const manual = trade.source === 'manual'
  const onItsPage = useLocation().pathname === tradePath(trade.id)
  return (
    <EditForm edit={edit} saveLabel="Save Changes">
      {manual ? (
        <ManualFields {...edit.fields} heldCurrency={trade.currency} />
      ) : (
        <TradeFacts trade={trade} />
      )}
      <Divider label="Your notes" labelPosition="left" color="var(--line)" />
      {!manual && <RiskNotes trade={trade} {...edit.fields} />}
      {trade.otherTexts.some(({ note }) => note === 'rationale') && (
        <Warning>
          The rationale was written in two places at once. Every version is below: keep what you want, and
          save.
        </Warning>
      )}
      <NoteFields {...edit.fields} isRich />
      {!onItsPage && (
        <TextLink to={tradePath(trade.id)} size="sm" w="max-content">
          Open the trade for its setup, tags and screenshots
        </TextLink>
      )}
    </EditForm>
  )
}
