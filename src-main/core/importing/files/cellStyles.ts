/** How a workbook shows a number. A `unit` is `%`, `R`, points or a currency: without it, 5% would pass for five cents. */
export interface CellStyle {
  isDate: boolean
  unit?: string
}

const LITERALS = /"[^"]*"|\[[^\]]*\]|[\\_*]./g

function isBuiltInDate(id: number): boolean {
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58)
}

function unitOf(code: string): string | undefined {
  const [positive = ''] = code.split(';')
  if (positive.replace(LITERALS, '').includes('%')) return '%'
  // In `[$€-407]` the dollar only opens a tag, and `_€` is a space as wide as the sign.
  const shown = positive.replace(/\[\$([^\]-]*)[^\]]*\]/g, '$1').replace(/\[[^\]]*\]|[_*].|["\\]/g, '')
  // The yuan has the yen's sign, and China's locale.
  if (/\[\$[¥￥]-(804|zh)/i.test(positive)) return 'CNY'
  if (/[0#] ?R\s*$/.test(shown)) return 'R'
  // Three capitals would be read as a currency.
  return /\b(pips?|pts|points?|ticks?)\b/i.test(shown)
    ? 'points'
    : /[A-Z]{0,3}\p{Sc}|\b[A-Z]{3}\b/u.exec(shown)?.[0]
}

/** `code` is given for a format of the workbook's own. A built-in currency format takes its sign from the computer. */
export function styleOf(id: number, code: string | undefined): CellStyle {
  if (code === undefined) return { isDate: isBuiltInDate(id), unit: id === 9 || id === 10 ? '%' : undefined }
  const isDate = /[dmyhs]/i.test(code.replace(LITERALS, ''))
  return { isDate, unit: isDate ? undefined : unitOf(code) }
}
