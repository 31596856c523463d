import type { Migration } from 'kysely/migration'
import * as records from './001-records.ts'
import * as notes from './002-notes.ts'
import * as tradeKinds from './003-trade-kinds.ts'
import * as sync from './004-sync.ts'
import * as exits from './005-exits.ts'
import * as limits from './006-limits.ts'
import * as earlierTexts from './007-earlier-texts.ts'
import * as strayAnswers from './008-stray-answers.ts'
import * as twins from './009-twins.ts'
import * as tradesByDay from './010-trades-by-day.ts'
import * as tradeValues from './011-trade-values.ts'
import * as ownFieldSearch from './012-own-field-search.ts'
import * as news from './013-news.ts'

/** A journal's version is the number of these that it has had. Add to the end; never edit a released one. */
export const journalMigrations: Migration[] = [
  records,
  notes,
  tradeKinds,
  sync,
  exits,
  limits,
  earlierTexts,
  strayAnswers,
  twins,
  tradesByDay,
  tradeValues,
  ownFieldSearch,
  news,
]
