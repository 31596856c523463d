// Apart from the statistics that use them, so that the first screen does not load jstat for these.

/** With fewer trades than this, or fewer days, a mean says little. */
export const FEWEST_TRADES = 20
export const FEWEST_DAYS = 5

export const MOST_LEAKS = 3
