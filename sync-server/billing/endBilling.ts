import type { Context } from '../context.ts'
import type { Query } from '../database/database.ts'
import type { UserRow } from '../database/tables.ts'

export async function endBilling(_context: Context, _query: Query, _user: UserRow): Promise<void> {}
