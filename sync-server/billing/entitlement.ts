import type { Entitlement } from '../../src-shared/plans/plans.ts'
import type { Config } from '../config.ts'
import type { Query } from '../database/database.ts'

export async function entitlementOf(config: Config, _query: Query, _user: string): Promise<Entitlement> {
  return { defaultPlan: config.DEFAULT_PLAN, paid: [] }
}
