// The trader's drawings, as marks and as things to take hold of.
import type { Drawing } from '#shared/journal/fields/drawings.ts'
import type { Mark, Point } from './marks.ts'
import { LABEL_HEIGHT, type Plot } from './paintMarks.ts'
import type { Surface } from './surface.ts'

/** In pixels. */
const REACH = 7
const LETTER_WIDTH = 7

export function marksOfDrawing(drawing: Drawing, isChosen: boolean): Mark[] {
  const tone = 'drawn'
  const handles = drawing.points.map((point): Mark => ({ kind: 'point', shape: 'ring', ...point, tone }))
  const chosen = isChosen ? handles : []
  if (drawing.shape === 'text')
    return [...chosen, { kind: 'text', ...drawing.points[0], label: drawing.text, tone }]
  if (drawing.shape === 'line') return [...chosen, { kind: 'path', points: drawing.points, bold: true, tone }]
  const [a, b] = drawing.points
  const [from, to] = [Math.min(a.at, b.at), Math.max(a.at, b.at)]
  return [...chosen, { kind: 'box', from, to, prices: [a.price, b.price], outlined: true, tone }]
}

/** What a press at a spot takes hold of: one of a drawing's points, by its place, or all of it. */
export function gripOn(drawing: Drawing, plot: Plot, x: number, y: number): number | 'whole' | undefined {
  // From here on, the spot is the origin.
  const spots = drawing.points.map(({ at, price }) => [plot.x(at) - x, plot.y(price) - y] as const)
  const [[ax, ay] = [0, 0], [bx, by] = [ax, ay]] = spots
  const between = (a: number, b: number, slack: number) => Math.min(a, b) < slack && Math.max(a, b) > -slack
  if (drawing.shape === 'text') {
    const isOn =
      between(ax, ax + drawing.text.length * LETTER_WIDTH, REACH) && Math.abs(ay) < LABEL_HEIGHT / 2
    return isOn ? 'whole' : undefined
  }
  const point = spots.findIndex((spot) => Math.hypot(...spot) < REACH)
  if (point >= 0) return point
  // A box reaches half a candle past its points.
  const slack = drawing.shape === 'box' ? REACH + plot.step / 2 : REACH
  if (!between(ax, bx, slack) || !between(ay, by, REACH)) return undefined
  // A box is held by its edges, so that the chart can still be dragged from inside a large one.
  const distance =
    drawing.shape === 'box'
      ? Math.min(...[ax, ay, bx, by].map(Math.abs))
      : Math.abs(ax * by - ay * bx) / Math.hypot(bx - ax, by - ay)
  return distance < REACH ? 'whole' : undefined
}

/** After the part that is held has been dragged by some pixels. A line that is nearly level becomes level. */
export function dragged(
  drawing: Drawing,
  grip: number | 'whole',
  surface: Surface,
  dx: number,
  dy: number,
): Drawing {
  const plot = surface.plot()
  function move(point: Point, place: number, other?: Point): Point {
    if (grip !== 'whole' && grip !== place) return point
    const [x, y] = [plot.x(point.at), plot.y(point.price)]
    const to = surface.pointAt(x + dx, y + dy)
    // Moving it up or down on a long timeframe must not round its times to those candles.
    const at = Math.abs(dx) < plot.step / 2 ? point.at : to.at
    const isLevel = other && grip !== 'whole' && Math.abs(y + dy - plot.y(other.price)) < REACH / 2
    return { at, price: isLevel ? other.price : to.price }
  }
  if (drawing.shape === 'text') return { ...drawing, points: [move(drawing.points[0], 0)] }
  const [a, b] = drawing.points
  const levels = drawing.shape === 'line'
  return { ...drawing, points: [move(a, 0, levels ? b : undefined), move(b, 1, levels ? a : undefined)] }
}
