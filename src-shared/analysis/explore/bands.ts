/** A field with no more values than this is shown value by value. */
const FEW_VALUES = 8
const BANDS = 6
const ROUND_NUMBERS = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10]

function nearestRound(value: number): number {
  if (value === 0) return 0
  const power = Math.floor(Math.log10(Math.abs(value)))
  const distance = (round: number) => Math.abs(round - Math.abs(value) / 10 ** power)
  const nearest = ROUND_NUMBERS.reduce((best, round) => (distance(round) < distance(best) ? round : best))
  return Math.sign(value) * Number(`${nearest}e${power}`)
}

function hasFewValues(sorted: Float64Array): boolean {
  let values = 0
  for (let index = 0; index < sorted.length && values <= FEW_VALUES; index++)
    if (sorted[index] !== sorted[index - 1]) values += 1
  return values <= FEW_VALUES
}

/** Round numbers that cut rising values into bands of about equal size. Null where they need no bands. */
export function bandEdges(sorted: Float64Array): number[] | null {
  if (hasFewValues(sorted)) return null
  const [lowest = 0, highest = 0] = [sorted[0], sorted.at(-1)]
  const cuts = Array.from(
    { length: BANDS - 1 },
    (_, cut) => sorted[Math.floor(((cut + 1) * sorted.length) / BANDS)] ?? 0,
  )
  // Zero is an edge, so that no band mixes gains with losses.
  const inside = (edges: number[]) =>
    [...new Set([0, ...edges])].filter((edge) => edge > lowest && edge <= highest).sort((a, b) => a - b)
  const round = inside(cuts.map(nearestRound))
  // Prices lie too close together for round numbers to part them.
  return round.length > 1 ? round : inside([...cuts, highest])
}
