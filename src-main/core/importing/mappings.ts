import { z } from 'zod'
import { ROLE_NAMES, type Role } from '../../../src-shared/importing/roles.ts'
import { readValue } from '../../../src-shared/records/read.ts'
import type { Journal } from '../storage/journal.ts'
import type { Statement } from './statement.ts'

const rolesSchema = z.array(z.enum(ROLE_NAMES))

/** The columns that the trader has settled, by the id of their headings. */
export function rememberedMappings(journal: Journal): Record<string, Role[]> {
  return Object.fromEntries(
    journal.records.all('mapping').flatMap((record) => {
      const roles = readValue(record, 'roles', rolesSchema)
      return roles ? [[record.id, roles]] : []
    }),
  )
}

export function rememberMapping(journal: Journal, mapping: Statement['mapping']): void {
  if (!mapping?.id) return
  const { id, columns } = mapping
  const roles = columns.map((column) => column.role)
  if (rememberedMappings(journal)[id]?.join() === roles.join()) return
  journal.write((writer) => writer.set(journal.records.get('mapping', id), { roles }))
}
