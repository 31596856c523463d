import type { Keychain } from './core/ports.ts'

const SERVICE = 'Pipbook'

/** keytar is loaded on first use: on a Linux with no libsecret, loading it is what fails. */
export function systemKeychain(): Keychain {
  async function attempt<T>(work: (keytar: typeof import('keytar')) => Promise<T>, otherwise: T): Promise<T> {
    if (process.env.PIPBOOK_KEYCHAIN === 'off') return otherwise
    try {
      return await work((await import('keytar')).default)
    } catch {
      return otherwise
    }
  }
  return {
    get: (name) => attempt((keytar) => keytar.getPassword(SERVICE, name), null),
    set: (name, secret) =>
      attempt((keytar) => keytar.setPassword(SERVICE, name, secret).then(() => true), false),
    delete: async (name) => void (await attempt((keytar) => keytar.deletePassword(SERVICE, name), false)),
  }
}
