import type {
  AutoscaleInfo,
  IPrimitivePaneView,
  ISeriesPrimitive,
  ISeriesPrimitiveAxisView,
  SeriesAttachedParameter,
} from 'lightweight-charts'
import { pricesOf, spanOf, type Mark } from './marks.ts'
import { paintMarks, type Plot } from './paintMarks.ts'
import type { Palette } from './palette.ts'
import type { Timeline } from './timeline.ts'

interface Scene {
  marks: readonly Mark[]
  palette: Palette
  timeline: Timeline
  plot(): Plot
}

/** Marks, as a plugin of the chart library. */
export class MarkLayer implements ISeriesPrimitive {
  #scene: Scene | undefined
  #host: SeriesAttachedParameter | undefined
  #views = [
    this.#view('bottom', (mark) => mark.kind === 'box'),
    this.#view('normal', (mark) => mark.kind !== 'box'),
  ]

  attached(host: SeriesAttachedParameter): void {
    this.#host = host
  }

  show(scene: Scene): void {
    this.#scene = scene
    this.#host?.requestUpdate()
  }

  paneViews(): IPrimitivePaneView[] {
    return this.#views
  }

  priceAxisViews(): ISeriesPrimitiveAxisView[] {
    if (!this.#scene) return []
    const { marks, palette, plot } = this.#scene
    return marks.flatMap((mark) => {
      if (mark.kind !== 'level' || !mark.onAxis) return []
      return {
        coordinate: () => plot().y(mark.price),
        visible: () => plot().y(mark.price) >= 0 && plot().y(mark.price) <= plot().height,
        text: () => this.#host?.series.priceFormatter().format(mark.price) ?? '',
        textColor: () => palette.body,
        backColor: () => palette[mark.tone],
      }
    })
  }

  autoscaleInfo(first: number, last: number): AutoscaleInfo | null {
    if (!this.#scene) return null
    const { marks, timeline } = this.#scene
    const prices = marks.flatMap((mark) => {
      const [from, to] = spanOf(mark)
      return mark.fits && timeline.placeOf(from) <= last + 1 && timeline.placeOf(to) >= first - 1
        ? pricesOf(mark)
        : []
    })
    if (prices.length === 0) return null
    return { priceRange: { minValue: Math.min(...prices), maxValue: Math.max(...prices) } }
  }

  #view(zOrder: 'bottom' | 'normal', isHere: (mark: Mark) => boolean): IPrimitivePaneView {
    return {
      zOrder: () => zOrder,
      renderer: () => ({
        draw: (target) =>
          target.useMediaCoordinateSpace(({ context }) => {
            if (!this.#scene) return
            const { marks, palette, plot } = this.#scene
            paintMarks(context, plot(), palette, marks.filter(isHere))
          }),
      }),
    }
  }
}
