import { knownInstrument } from '#shared/journal/instruments/catalogue.ts'
import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import type { Database } from '../../platform/storage/database.ts'

/** These scripts put no spaces between words, so each character is indexed as a word of its own. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]/gu
const GAP = '\u200b'
/** Stands on both sides of a match in an excerpt. */
export const MATCH_EDGE = '\u0001'

function indexed(text: string): string {
  return text
    .toWellFormed()
    .replace(/\p{Cc}/gu, ' ')
    .replace(UNSPACED, `${GAP}$&${GAP}`)
}

export function removeFromIndex(db: Database, key: number): void {
  db.statement('delete from note_search where rowid = ?').run(key)
}

export function addToIndex(db: Database, key: number, texts: string[], ownTexts: string[] = []): void {
  const [text, own] = [texts, ownTexts].map((some) => indexed(some.filter((one) => one.trim()).join(' · ')))
  if (text || own)
    db.statement('insert into note_search (rowid, text, own) values (?, ?, ?)').run(key, text, own)
}

/** A trade's notes are indexed with its instrument, so "gold" must find XAUUSD too. */
function wordOrSymbol(word: string): string {
  const instrument = knownInstrument(instrumentOf(word))?.name
  return instrument ? `("${indexed(word)}"* OR "${instrument}")` : `"${indexed(word)}"*`
}

/** Every word must be there, whole or as the start of one. Words in quotes must stand together. */
export function matchQuery(typed: string): string {
  const terms = [...typed.matchAll(/["“]([^"”]*)["”]|[^\s"“”]+/g)]
    .filter(([term]) => /[\p{L}\p{N}]/u.test(term))
    .map(([term, phrase]) => (phrase === undefined ? wordOrSymbol(term) : `"${indexed(phrase)}"`))
  return terms.join(' AND ') || '""'
}

export function readExcerpt(excerpt: string): string[] {
  return excerpt.replaceAll(GAP, '').split(MATCH_EDGE)
}
