import { TradeExitsPanel } from '../../analysis/exits/TradeExitsPanel.tsx'
import { TradeComments } from '../../coaching/humanMentors/MentorComments.tsx'
import { PlanComparison, PlanOffers } from '../../discipline/sizing/PlanPanel.tsx'
import { IdeaPanel } from '../../journal/ideas/IdeaPanel.tsx'
import type { TradePanels } from '../../journal/trades/Panels.tsx'
import { NotCountedPanel, TwinsPanel } from '../../journal/twins/TwinPanels.tsx'

/** What features add to the trade page, in order. */
export const TRADE_PANELS: TradePanels = {
  top: [NotCountedPanel, PlanOffers],
  underChart: [IdeaPanel],
  underFacts: [TwinsPanel, TradeComments],
  bottom: [PlanComparison, TradeExitsPanel],
}
