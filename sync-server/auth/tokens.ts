import { createHash, randomBytes } from 'node:crypto'

export function newToken(): string {
  return randomBytes(32).toString('base64url')
}

/** A token is 256 random bits, so a fast hash is enough to make a stolen table useless. */
export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url')
}
