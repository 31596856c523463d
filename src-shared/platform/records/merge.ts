import {
  compareText,
  headIds,
  idsIn,
  type Field,
  type Fields,
  type Head,
  type JournalRecord,
} from './record.ts'
import { isOvertaken } from './runs.ts'

const EMPTY: Field = { heads: [], replaced: [] }

/**
 * A copy that holds a head beside a later id of its run was merged by a version of Pipbook that knows no runs.
 * That version drops a head only once it is listed, so these are.
 */
function leftBehind(field: Field): string[] {
  const ids = idsIn(field)
  return headIds(field).filter((id) => isOvertaken(id, ids))
}

function mergeField(a: Field, b: Field): Field {
  const replaced = new Set([...a.replaced, ...b.replaced, ...leftBehind(a), ...leftBehind(b)])
  const known = [...idsIn(a), ...idsIn(b)]
  const heads = new Map<string, Head>()
  for (const head of [...a.heads, ...b.heads]) {
    if (replaced.has(head.id) || isOvertaken(head.id, known)) continue
    const twin = heads.get(head.id)
    // Two heads share an id only if a copy was damaged. A fixed choice keeps every device in agreement.
    if (!twin || JSON.stringify(head) > JSON.stringify(twin)) heads.set(head.id, head)
  }
  return {
    heads: [...heads.values()].sort((x, y) => compareText(x.id, y.id)),
    replaced: [...replaced].sort(),
  }
}

function fieldOf(fields: Fields, name: string): Field {
  return (Object.hasOwn(fields, name) && fields[name]) || EMPTY
}

/** Commutative, associative and idempotent. Kinds and fields that it has never heard of pass through. */
export function mergeRecords(a: JournalRecord, b: JournalRecord): JournalRecord {
  const names = [...new Set([...Object.keys(a.fields), ...Object.keys(b.fields)])].sort()
  const fields = names.map((name) => [name, mergeField(fieldOf(a.fields, name), fieldOf(b.fields, name))])
  return { kind: a.kind, id: a.id, fields: Object.fromEntries(fields) }
}
