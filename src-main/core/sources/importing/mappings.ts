import { z } from 'zod'
import type { ImportChoices } from '#shared/sources/importing/calls.ts'
import type { AskedQuestion } from '#shared/sources/importing/questions.ts'
import { ROLE_NAMES, type Role } from '#shared/sources/importing/roles.ts'
import { readValue } from '#shared/platform/records/read.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { knownFields } from './ownColumns/madeFields.ts'
import type { ReadingChoices, Statement } from './reading/statement.ts'
import type { CheckedFile } from './storing/checkedFile.ts'

const rolesSchema = z.array(z.enum(ROLE_NAMES))

function remembered<Value>(journal: Journal, field: string, schema: z.ZodType<Value>): Record<string, Value> {
  return Object.fromEntries(
    journal.records.all('mapping').flatMap((record) => {
      const value = readValue(record, field, schema)
      return value ? [[record.id, value]] : []
    }),
  )
}

/** The columns that the trader has settled, by the id of their headings. */
const rememberedMappings = (journal: Journal) => remembered<Role[]>(journal, 'roles', rolesSchema)

const declinedFields = (journal: Journal) => remembered(journal, 'notFields', z.array(z.string()))

const hadFills = (journal: Journal) => remembered(journal, 'hadFills', z.boolean())

const rememberedAnswers = (journal: Journal) => remembered(journal, 'answer', z.string())

export function readingChoices(journal: Journal, choices: ImportChoices): ReadingChoices {
  const { dateOrder, decimalMark, symbol, columns, fields, sameAccount } = choices
  const currency = choices.currency ?? choices.answers?.currency
  // Two questions have flags of their own as well.
  const answers = {
    ...choices.answers,
    ...(currency && { currency }),
    ...(sameAccount !== undefined && { account: sameAccount ? 'same' : 'separate' }),
  }
  return {
    dateOrder,
    decimalMark,
    symbol,
    currency,
    columns,
    fields,
    answers,
    journalFields: knownFields(journal),
    declinedFields: declinedFields(journal),
    hadFills: hadFills(journal),
    remembered: rememberedMappings(journal),
    rememberedAnswers: rememberedAnswers(journal),
  }
}

export function rememberAnswers(journal: Journal, questions: AskedQuestion[]): void {
  const before = rememberedAnswers(journal)
  const fresh = questions.filter(({ id, answer }) => answer !== before[id])
  if (fresh.length === 0) return
  journal.write((writer) => {
    for (const { id, answer } of fresh) writer.update('mapping', id, { answer })
  })
}

/** A column that was taken needs no note: its field is found by its name. */
export function rememberDeclined(
  journal: Journal,
  { mapping, fields = [] }: Pick<Statement, 'mapping' | 'fields'>,
  choices: ImportChoices,
): void {
  if (!mapping?.id || !choices.fields) return
  const { id } = mapping
  const named = [...(declinedFields(journal)[id] ?? []), ...Object.keys(choices.fields)]
  const notFields = fields
    .filter(({ heading, isTaken }) => !isTaken && named.some((one) => sameLabel(one, heading)))
    .map(({ heading }) => heading)
  if (notFields.join() === (declinedFields(journal)[id] ?? []).join()) return
  journal.update('mapping', id, { notFields })
}

/** A later file of the same export may have too few rows to show that they are fills. */
export function rememberFills(journal: Journal, { mapping, accounts }: CheckedFile): void {
  if (mapping?.id && accounts.some(({ fills }) => fills) && !hadFills(journal)[mapping.id])
    journal.update('mapping', mapping.id, { hadFills: true })
}

export function rememberMapping(journal: Journal, mapping: Statement['mapping']): void {
  if (!mapping?.id) return
  const { id, columns } = mapping
  const roles = columns.map((column) => column.role)
  if (rememberedMappings(journal)[id]?.join() === roles.join()) return
  journal.update('mapping', id, { roles })
}
