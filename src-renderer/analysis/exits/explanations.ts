/** Each figure's definition, for a trade's page and for Analytics alike. */
export const EXPLAINED = {
  mae: 'Maximum adverse excursion: the lowest that the result stood at while the trade was open, before costs.',
  mfe: 'Maximum favourable excursion: the highest that the result stood at while the trade was open, before costs.',
  efficiency: 'Where the result ended between its lowest (0%) and its highest (100%).',
  potential:
    'The net of closing all that was still open at the best moment before you closed it, with the same costs. Holding on, or holding more, can beat it.',
  alone:
    'The net of holding the whole position until the first stop or target, with the same costs. A bar that touches both counts as the stop.',
}

export const EXITS_OFFER = {
  feature: 'trade_exit_analysis',
  what: 'Exit analysis is',
  text: 'See how far each trade went for and against you, and what leaving it alone would have given.',
} as const
