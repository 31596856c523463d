// A trader's own field is stored in a trade's record under its id, or for several choices as `ID:CHOICE`.
// So a trade can be read without the field's definition, which may arrive later.

export type OwnId = `own:${string}`

export const isOwnId = (id: string): id is OwnId => id.startsWith('own:')

/** Made from its first name, so that two computers that define "Trend" define one field. Never change the recipe. */
export function ownIdOf(name: string, attempt = 1): OwnId {
  const words = name.normalize('NFC').toWellFormed().trim().toLowerCase()
  return `own:${words.replace(/[\s\p{Cc}]+/gu, '-').replaceAll(':', '_')}${attempt > 1 ? `~${attempt}` : ''}`
}

/** The own field that a record's field belongs to. */
export function ownerOf(name: string): OwnId | undefined {
  return isOwnId(name) ? `own:${name.split(':')[1]}` : undefined
}

/** A value may be of another type than its field, where two computers defined that at once. */
export function asText(value: unknown): string {
  return typeof value === 'boolean' ? (value ? 'Yes' : 'No') : String(value)
}
