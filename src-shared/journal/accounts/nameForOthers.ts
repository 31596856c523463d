import type { Account } from './account.ts'

/** An imported account is named after its login, of which mentors and the AI get only the end. */
export function nameForOthers({ name, broker }: Pick<Account, 'name' | 'broker'>): string {
  return broker?.login ? name.replaceAll(broker.login, `...${broker.login.slice(-4)}`) : name
}
