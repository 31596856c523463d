// OpenSSL's scrypt. A hash names its own cost, so that the cost can be raised.
import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto'

const KEY_BYTES = 32

/** At cost 15 this takes 32 MB, and runs off the main thread. */
function derive(password: string, salt: string, cost: number): Promise<Buffer> {
  const options = { N: 2 ** cost, r: 8, p: 3, maxmem: 2 ** (cost + 11) }
  return new Promise((resolve, reject) => {
    // One system types "é" as one character, and another as two.
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    )
  })
}

export async function hashPassword(password: string, cost: number): Promise<string> {
  const salt = randomBytes(16).toString('base64url')
  return ['scrypt', cost, salt, (await derive(password, salt, cost)).toString('base64url')].join('$')
}

/** Matches no password, and takes as long to check as a real one. */
export function decoyHash(cost: number): string {
  return ['scrypt', cost, 'decoy', Buffer.alloc(KEY_BYTES).toString('base64url')].join('$')
}

export function costOf(hash: string): number {
  return Number(hash.split('$')[1])
}

export async function isPassword(password: string, hash: string): Promise<boolean> {
  const [, , salt = '', key = ''] = hash.split('$')
  return timingSafeEqual(await derive(password, salt, costOf(hash)), Buffer.from(key, 'base64url'))
}
