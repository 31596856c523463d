/** Every time zone, as choices for a Select. `including` may be an alias that the list lacks. */
export function zoneChoices(including: string) {
  const zones = new Set(['UTC', ...Intl.supportedValuesOf('timeZone'), including])
  return [...zones].map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }))
}
