import { isToolName, type ToolName } from '#shared/coaching/aiMentor/tools.ts'

const NAMES: Record<ToolName, string> = {
  accounts: 'Accounts and labels',
  statistics: 'Statistics',
  breakdown: 'A breakdown',
  fields: 'The fields of a trade',
  query: 'A query',
  findings: 'Findings and habits',
  what_if: 'A what-if',
  list_trades: 'A list of trades',
  get_trade: 'A trade with its notes',
  search_notes: 'A search of notes',
  week_notes: "A week's notes",
  draft_trade: 'A draft trade',
  draft_weekly_review: 'A draft review',
}

export function nameOfTool(tool: string): string {
  return isToolName(tool) ? NAMES[tool] : 'An unknown tool'
}
