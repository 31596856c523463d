const MAJORS = ['USD', 'EUR', 'GBP', 'JPY', 'CHF', 'CAD', 'AUD', 'NZD']

/**
 * Pips are added only within a market. The pairs of the major currencies are one, since a pip is about the same
 * move in each. Gold, an index or an exotic pair is a market by itself.
 */
export function marketOf(instrument: string): string {
  return MAJORS.includes(instrument.slice(0, 3)) && MAJORS.includes(instrument.slice(3))
    ? 'Forex'
    : instrument
}
