import { IMPORTED_NOTES, type Role } from '#shared/sources/importing/roles.ts'
import { GIVEN_FACTS } from '#shared/journal/fields/givenFacts.ts'
import { FOREX_CURRENCIES } from '#shared/platform/money/currency.ts'

export interface Heading {
  text: string
  /** Lower case, with no spaces, punctuation, accents or currency: `Net P&L (USD)` is `netpl`. */
  key: string
  currency?: string
  /** From a heading such as `Closing time (UTC+2)`. */
  zone?: string
  /** The key of an earlier heading that this one repeats with a number, as `Time.1` does. */
  repeats?: string
  /** Not the file's own column, but made from its cells. */
  isAdded?: boolean
}

const CURRENCIES = new Set([...FOREX_CURRENCIES, 'USDT', 'USDC', 'USC', 'CNY', 'BTC'])
export const CURRENCY_SIGNS: Record<string, string> = { '€': 'EUR', '£': 'GBP', '¥': 'JPY' }
const ZONE =
  /\(((?:UTC|GMT) ?(?:[-+] ?\d{1,2}(?::?\d\d)?)?|[ECMP][SD]T|[CE]ES?T)\)|\b((?:UTC|GMT)[-+]\d{1,2}(?::?\d\d)?)/i

export function readHeading(text: string): Heading {
  const zone = ZONE.exec(text.slice(0, 100))
  const plain = text.slice(0, 100).replace(ZONE, '').normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
  const words = plain.split(/[^\p{L}\p{N}%#]+/u).filter(Boolean)
  const code = words.length > 1 ? words.find((word) => CURRENCIES.has(word.toUpperCase())) : undefined
  const key = words.filter((word) => word !== code && !(code && word === 'in')).join('')
  return {
    text,
    key,
    zone: (zone?.[1] ?? zone?.[2])?.replaceAll(' ', ''),
    currency: code?.toUpperCase() ?? CURRENCY_SIGNS[/[€£¥]/.exec(text)?.[0] ?? ''],
  }
}

const OPEN = '(open|opened|opening|entry|entered|start|buy)'
const CLOSE = '(close|closed|closing|exit|exited|end)'
const WHEN = '(date|time|datetime|dateandtime|timestamp|at|on)(utc|gmt)?'
/** Headings that do not say which end of a trade they are about. */
const PLAIN_TIME = `(trade)?${WHEN}|day|datum|zeit|uhrzeit|fecha|hora|horario|ora|heure|data|дата|время|日時|時間|时间`
const PLAIN_PRICE = 'price|rate|preis|kurs|precio|prix|preco|prezzo|цена|価格|价格'
const NUMBERED = new RegExp(`^(${PLAIN_TIME}|${PLAIN_PRICE})\\d{1,2}$`, 'u')
const GAIN = '(profit|profits|pl|pnl|pandl|profitloss|profitandloss|gainloss|result|return|gain)'

/** The first that fits wins, so the narrower ones come first. */
const SYNONYMS: [Role, string][] = [
  [
    'net',
    `(total|realized|realised)?net(realized|realised)?(${GAIN}|amount)?|${GAIN}(net|netto|aftercosts|afterfees)|netto(gewinn|ergebnis)?|(beneficio|resultado)neto|resultatnet`,
  ],
  [
    'profit',
    `(gross|total|realized|realised|closed|trade)?${GAIN}(gross|amount)?|gross|gewinn(verlust)?|ergebnis|guv|beneficio|ganancia|resultado|lucro|resultat|benefice|profitto|прибыль|損益|盈亏|获利`,
  ],
  [
    'commission',
    '(total)?(commissions?|comms?|brokerage|commissionsfees)(paid|charged|amount|cost)?|kommission|provision|comision|comissao|commissione|комиссия|手数料|手续费',
  ],
  [
    'swap',
    '(total)?(swaps?|rollover|financing|overnight|interest)(fees?|charges?|costs?|paid)?|echange|своп|库存费|スワッフ',
  ],
  [
    'fee',
    '(total|other|exchange|trading)?(fees?|tax|taxes|costs?|charges?)(paid)?|loss(es)?|gebuhren|kosten|frais|tasas?|налоги',
  ],
  ['balance', '(account|running|closing|ending)?balance|saldo|solde|kontostand|баланс'],
  [
    'openPrice',
    `(avg|average)?${OPEN.replace('|buy', '')}(price|rate|level)|price${OPEN}|entry|einstieg(skurs|spreis)?|eroffnungs(kurs|preis)|precio(de)?(entrada|apertura)|prixd(entree|ouverture)`,
  ],
  [
    'closePrice',
    `(avg|average)?${CLOSE}(price|rate|level)|price${CLOSE}|exit|ausstieg(skurs|spreis)?|schluss(kurs|preis)|precio(de)?(salida|cierre)|prixde(sortie|cloture)`,
  ],
  [
    'openTime',
    `${OPEN.replace('|buy', '')}(${WHEN})?|(date|time)${OPEN}|eroffnung(szeit|sdatum)?|(fecha|hora)(de)?(apertura|entrada)|(date|heure)douverture`,
  ],
  [
    'closeTime',
    `${CLOSE}(${WHEN})?|(date|time)${CLOSE}|schlie(ss|ß)(ung|zeit)|(fecha|hora)(de)?(cierre|salida)|(date|heure)de(cloture|fermeture)`,
  ],
  ['openTime', PLAIN_TIME],
  ['openPrice', PLAIN_PRICE],
  [
    'symbol',
    'symbole?|instrumento?|(currency|fx|trading)?pairs?|ticker|market|assets?|item|contract|product|security|(symbol|instrument|ticker|market|asset|contract|product|security|stock|pair)(name|symbol|code|traded)|simbolo|paar|paire?|par|символ|инструмент|銘柄|通貨ヘア|品种',
  ],
  [
    'side',
    '(trade|order|opening|position)?(side|direction|type|action)|buysell|longshort|bs|ls|dir|richtung|typ|tipo|sens|direccion|тип|売買|类型',
  ],
  [
    'lots',
    '(lot|position|trade|closing)?(size|quantity|qty|volume)(lots|qty)?|closedtotalvol(ume)?(lots)?|lots?|unitslots|units|contracts|shares|volumen|menge|lotes|cantidad|taille|quantite|объем|数量|手数',
  ],
  ['ticket', '(ticket|order|position|deal|trade)(id|no|number|#)?|id|ордер|тикет'],
  ['account', '(trading)?account(name|number|id|no)?|login|konto|cuenta|compte'],
  ['currency', '(account|pl|profit)?currency|ccy|wahrung|moneda|devise|валюта'],
  ['status', 'status|state|outcome|result|winloss|wl'],
  ...GIVEN_FACTS.map(({ role, headings }): [Role, string] => [role, headings]),
  ['exitReason', '(exit|close|closing)?reason|(exit|close|closing)type|closedby|reasonforexit'],
  ...IMPORTED_NOTES.map(({ id, imported }): [Role, string] => [id, imported.headings]),
]

const PATTERNS = SYNONYMS.map(([role, words]) => [role, new RegExp(`^(?:${words})$`, 'u')] as const)

/** Programs that want every heading to differ number the second Time and the second Price. */
export function readHeadings(texts: string[]): Heading[] {
  const headings = texts.map(readHeading)
  for (const heading of headings) {
    const plain = NUMBERED.exec(heading.key)?.[1]
    if (headings.some(({ key }) => key === plain)) heading.repeats = plain
  }
  return headings
}

/** The roles that a heading could name. `Open` is a time or a price, and only its values tell which. */
export function rolesNamedBy({ key, repeats = key }: Heading): Role[] {
  const roles = PATTERNS.flatMap(([role, pattern]) => (pattern.test(repeats) ? [role] : []))
  return key === 'open'
    ? [...roles, 'openPrice']
    : key === 'close'
      ? [...roles, 'closePrice']
      : key === 'position'
        ? [...roles, 'side']
        : roles
}
