import type { TableFormat } from '../tables/format.ts'
import { ctrader } from './ctrader.ts'
import { exness } from './exness.ts'
import { ftmo } from './ftmo.ts'
import { mql5Signal } from './mql5Signal.ts'
import { myfxbook } from './myfxbook.ts'
import { tradeZella } from './tradeZella.ts'
import { tradingView } from './tradingView.ts'

export const TABLE_FORMATS: TableFormat[] = [
  ctrader,
  exness,
  ftmo,
  myfxbook,
  tradeZella,
  tradingView,
  mql5Signal,
]
