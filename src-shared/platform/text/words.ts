export function formatCount(count: number): string {
  return count.toLocaleString('en-US')
}

/** `1 trade`, `1,200 trades`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`
}

/** Tags, setups and rules are the same whatever their case. */
export function sameLabel(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase()
}

/** `a, b and c`. */
export function listed(items: string[]): string {
  return new Intl.ListFormat('en-GB').format(items)
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1)
