import { LONGEST_LABEL } from '#shared/journal/fields/texts.ts'
import type { Role } from '#shared/sources/importing/roles.ts'
import { WEB_ADDRESS } from '../reading/row.ts'
import type { TableFormat } from '../tables/format.ts'
import type { Heading } from '../tables/headings.ts'
import { listIn } from '../tables/rowNotes.ts'

// prettier-ignore
const ROLES: Record<string, Role> = {
  accountname: 'account', symbol: 'symbol', side: 'side', quantity: 'lots', status: 'status',
  opendate: 'openTime', opentime: 'openClock', closedate: 'closeTime', closetime: 'closeClock',
  entryprice: 'openPrice', exitprice: 'closePrice', grosspl: 'profit', netpl: 'net', commission: 'commission', fee: 'fee', swap: 'swap',
  traderisk: 'risk', rating: 'rating', playbook: 'setup', mistakes: 'mistakes', emotions: 'emotion',
  setups: 'tags', tags: 'tags', customtags: 'tags', notes: 'rationale', tradenotes: 'rationale',
}

/** TradeZella's own measurements. Any other column is a category that the trader made. */
const BUILT_IN =
  /^(adjusted(cost|proceeds)|avg(buy|sell)price|exitefficiency|bestexit.*|duration|executions|initialtarget|instrument|spreadtype|netroi|pips|points|rewardratio|(position|price)m[af]e|realizedrr|returnperpip|reviewed|ticks.*|zellascore)$/

const isCategory = ({ key }: Heading) => !Object.hasOwn(ROLES, key) && !BUILT_IN.test(key)

const isProse = (heading: Heading, cell: string) =>
  isCategory(heading) &&
  (/notes|explanation/.test(heading.key) || listIn(cell).some((answer) => answer.length > LONGEST_LABEL))

export const tradeZella: TableFormat = {
  name: 'TradeZella export',
  origin: 'TradeZella',
  signature: [/^accountname$/, /^opendate$/, /^netpl$/, /^(zellascore|adjustedcost|netroi)$/],
  roles: ROLES,
  onlyListed: true,
  times: 'local',
  unsignedCosts: true,

  isCategory,
  isProse,

  notes({ row, headings }) {
    const prose = headings.flatMap((heading, column) => {
      const cell = row.cells[column]
      return cell && !WEB_ADDRESS.test(cell) && isProse(heading, cell)
        ? `${heading.text.replace(/\s+/g, ' ')}: ${cell}`
        : []
    })
    return { rationale: prose.join('\n\n') || undefined }
  },
}
