import type { Context } from '../context.ts'

export async function reconcilePayments(_context: Context): Promise<void> {}
