import type { Mark } from './marks.ts'
import type { Palette } from './palette.ts'

/** The plot, in pixels. */
export interface Plot {
  width: number
  height: number
  /** From one candle to the next. */
  step: number
  x(instant: number): number
  y(price: number): number
}

type Pen = CanvasRenderingContext2D
type Room = Record<'x' | 'y' | 'width' | 'height', number> & { label?: string }
type Spot = [x: number, y: number]

/** `spots` are where its top left corner may go, the best first. */
interface Label {
  mark: Mark
  spots(width: number): Spot[]
}

export const LABEL_HEIGHT = 16
const PADDING = 4
const ARROW = 11
/** Wide enough to see a trade that fits in one candle. */
const LEAST_WIDTH = 6

function stroke(pen: Pen, spots: Spot[], { dash = [] as number[], width = 1, alpha = 1 } = {}): void {
  pen.beginPath()
  for (const [x, y] of spots) pen.lineTo(Math.round(x) + 0.5, Math.round(y) + 0.5)
  pen.setLineDash(dash)
  Object.assign(pen, { lineWidth: width, globalAlpha: alpha }).stroke()
  pen.globalAlpha = 1
}

function edgesOf(plot: Plot, from?: number, to?: number, least = LEAST_WIDTH): Spot {
  const half = Math.max(plot.step, least) / 2
  return [from === undefined ? 0 : plot.x(from) - half, to === undefined ? plot.width : plot.x(to) + half]
}

function paintPoint(pen: Pen, palette: Palette, shape: string, [x, y]: Spot): void {
  pen.beginPath()
  if (shape === 'up' || shape === 'down') {
    const base = y + (shape === 'up' ? ARROW : -ARROW)
    pen.moveTo(x, y)
    pen.lineTo(x - 6, base)
    pen.lineTo(x + 6, base)
    pen.closePath()
  } else pen.arc(x, y, 3.5, 0, 2 * Math.PI)
  if (shape === 'ring') pen.fillStyle = palette.body
  else pen.strokeStyle = palette.body
  pen.setLineDash([])
  pen.lineWidth = 3
  pen.stroke()
  pen.fill()
}

/** Paints a mark's shape, and gives the places for its label. */
function paintShape(pen: Pen, plot: Plot, palette: Palette, mark: Mark): Label['spots'] {
  pen.strokeStyle = pen.fillStyle = palette[mark.tone]
  const dash = 'dashed' in mark && mark.dashed ? [5, 4] : []
  const rows = (first: number, step: number) => [0, 1, 2].map((row) => first + row * step * LABEL_HEIGHT)
  switch (mark.kind) {
    case 'level': {
      const [[left, right], y] = [edgesOf(plot, mark.from, mark.to), plot.y(mark.price)]
      // prettier-ignore
      stroke(pen, [[left, y], [right, y]], { dash })
      // prettier-ignore
      stroke(pen, [[right, y], [Math.max(right, plot.width), y]], { dash: [1, 3], alpha: 0.7 })
      if (left > plot.width) return () => []
      const tops = [y - LABEL_HEIGHT - 1, y + 2]
      return (width) => [2, 70].flatMap((inset) => tops.map((top): Spot => [plot.width - width - inset, top]))
    }
    case 'path': {
      const spots = mark.points.map(({ at, price }): Spot => [plot.x(at), plot.y(price)])
      stroke(pen, spots, { dash, width: mark.bold ? 2 : 1 })
      const [x, y] = spots.at(-1) ?? [-Infinity, 0]
      return () => rows(y - LABEL_HEIGHT / 2, 1).map((top) => [x + 6, top])
    }
    case 'point': {
      const [x, y] = [plot.x(mark.at), plot.y(mark.price)]
      paintPoint(pen, palette, mark.shape, [x, y])
      const reach = mark.shape === 'up' || mark.shape === 'down' ? ARROW + 2 : 6
      const [above, below] = [y - reach - LABEL_HEIGHT, y + reach]
      // A dot's label tries the side away from the candles first.
      const tops = {
        up: [below, below + LABEL_HEIGHT],
        down: [above, above - LABEL_HEIGHT],
        dot: y < plot.height / 2 ? [above, below] : [below, above],
      }[mark.shape === 'ring' ? 'dot' : mark.shape]
      if (x < 0 || x > plot.width) return () => []
      return (width) => tops.map((top) => [Math.max(0, Math.min(plot.width - width, x - width / 2)), top])
    }
    case 'moment': {
      const x = plot.x(mark.at)
      // prettier-ignore
      stroke(pen, [[x, 0], [x, plot.height]], { dash: [2, 4], alpha: 0.7 })
      if (x < 0) return () => []
      return (width) =>
        rows(24, 1).map((top) => [x + width + 2 > plot.width && x < plot.width ? x - width - 2 : x + 2, top])
    }
    case 'box': {
      // Bands meet edge to edge.
      const [left, right] = edgesOf(plot, mark.from, mark.to, mark.prices ? LEAST_WIDTH : 0)
      const [top = 0, bottom = plot.height] = mark.prices?.map(plot.y) ?? []
      pen.globalAlpha = mark.strength ?? 0.1
      pen.fillRect(left, top, right - left, bottom - top)
      // prettier-ignore
      if (mark.outlined) stroke(pen, [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]])
      pen.globalAlpha = 1
      const [start, y] = [Math.max(0, left), mark.prices ? Math.min(top, bottom) : bottom - LABEL_HEIGHT - 2]
      return (width) => (start + width < right ? [[start + 1, y]] : [])
    }
    case 'text':
      return () => [[plot.x(mark.at), plot.y(mark.price) - LABEL_HEIGHT / 2]]
  }
}

/** The room that a point's own shape takes. */
function roomOf(plot: Plot, mark: Mark): Room[] {
  if (mark.kind !== 'point') return []
  const [x, y] = [plot.x(mark.at), plot.y(mark.price)]
  const top = { up: y, down: y - ARROW, dot: y - 4, ring: y - 4 }[mark.shape]
  return [{ x: x - 4, y: top, width: 8, height: 8 }]
}

/** Each takes its first spot that hides no point or other label, or is left out. The trader's own text always shows. */
function paintLabels(pen: Pen, plot: Plot, palette: Palette, labels: Label[], taken: Room[]): void {
  pen.textBaseline = 'middle'
  for (const { mark, spots } of labels) {
    const { label = '', kind, tone } = mark
    pen.font = `${kind === 'text' ? '600 12px' : '500 11px'} ${palette.font}`
    const width = pen.measureText(label).width + 2 * PADDING
    const isFree = ([x, y]: Spot) =>
      y >= 0 &&
      y + LABEL_HEIGHT <= plot.height &&
      !taken.some(
        (one) =>
          y < one.y + one.height && one.y < y + LABEL_HEIGHT && x < one.x + one.width && one.x < x + width,
      )
    const spot = spots(width).find((one) => kind === 'text' || isFree(one))
    if (!spot) continue
    const [x, y] = spot
    // A basket in another symbol is named once.
    if (kind === 'moment' && taken.some((one) => one.label === label && Math.abs(one.x - x) < width)) continue
    taken.push({ x, y, width, height: LABEL_HEIGHT, label })
    Object.assign(pen, { fillStyle: palette.body, globalAlpha: kind === 'box' ? 0 : 0.82 }).beginPath()
    pen.roundRect(x, y, width, LABEL_HEIGHT, 3)
    pen.fill()
    Object.assign(pen, { fillStyle: palette[tone], globalAlpha: 1 })
    pen.fillText(label, x + PADDING, y + LABEL_HEIGHT / 2 + 0.5)
  }
}

/** The first marks lie on top, and their labels choose first. */
export function paintMarks(pen: Pen, plot: Plot, palette: Palette, marks: readonly Mark[]): void {
  const painted = marks.toReversed().map((mark) => ({ mark, spots: paintShape(pen, plot, palette, mark) }))
  const labels = painted.filter(({ mark }) => mark.label).toReversed()
  labels.sort((a, b) => Number(b.mark.kind === 'text') - Number(a.mark.kind === 'text'))
  const taken = marks.flatMap((mark) => roomOf(plot, mark))
  paintLabels(pen, plot, palette, labels, taken)
}
