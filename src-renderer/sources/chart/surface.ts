import {
  CandlestickSeries,
  createChart,
  CrosshairMode,
  TickMarkType,
  type IChartApi,
  type ISeriesApi,
  type Logical,
  type Time,
  type UTCTimestamp,
} from 'lightweight-charts'
import { dateOf } from '#shared/platform/time/days.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import type { Candle } from '#shared/sources/chart/candles.ts'
import { MarkLayer } from './markLayer.ts'
import type { Mark, Point } from './marks.ts'
import type { Plot } from './paintMarks.ts'
import { paletteOf, type Palette } from './palette.ts'
import { Timeline } from './timeline.ts'

export interface Scale {
  /** What the time axis shows for an instant, as milliseconds that read like UTC. */
  wallOf(instant: number): number
  digits: number
}

/** In candles. */
const [NARROWEST, WIDEST] = [90, 400]
/** The share of the plot that is kept free on the right, where levels have their names. */
const NAMES = 0.16
const TICKS = ['YYYY', 'MMM', 'D MMM', 'HH:mm', 'HH:mm']

/** The chart library, spoken to in instants and prices. */
export class Surface {
  readonly box: HTMLElement
  #chart: IChartApi
  #series: ISeriesApi<'Candlestick'>
  #layer = new MarkLayer()
  #timeline = new Timeline([], 1)
  #marks: readonly Mark[] = []
  #palette: Palette
  /** The library applies a range only when it next paints, and gives the old one until then. */
  #pendingRange: { from: number; to: number } | undefined

  constructor(box: HTMLElement) {
    const format = (time: Time, pattern?: string) => dateOf(Number(time) * 1000).format(pattern)
    this.box = box
    this.#palette = paletteOf(box)
    this.#chart = createChart(box, {
      autoSize: true,
      // Its link cannot open from the desktop's window, so the credit is written beneath the chart.
      layout: { attributionLogo: false, fontFamily: this.#palette.font, fontSize: 11 },
      grid: { vertLines: { visible: false } },
      crosshair: { mode: CrosshairMode.Normal },
      rightPriceScale: {
        borderVisible: false,
        entireTextOnly: true,
        scaleMargins: { top: 0.13, bottom: 0.12 },
      },
      localization: {
        locale: 'en-US',
        timeFormatter: (time: Time) =>
          format(time, `ddd D MMM YYYY${this.#timeline.length < DAY ? ', HH:mm' : ''}`),
      },
      timeScale: {
        timeVisible: true,
        lockVisibleTimeRangeOnResize: true,
        shiftVisibleRangeOnNewBar: false,
        tickMarkFormatter: (time: Time, type: TickMarkType) => format(time, TICKS[type]),
      },
      handleScroll: { vertTouchDrag: false },
    })
    this.#series = this.#chart.addSeries(CandlestickSeries, {
      priceLineVisible: false,
      lastValueVisible: false,
    })
    this.#series.attachPrimitive(this.#layer)
    this.#chart.timeScale().subscribeVisibleLogicalRangeChange(() => (this.#pendingRange = undefined))
  }

  /** Red and green are for results, so a rising candle is hollow and a falling one filled. */
  paint(showsCandles: boolean): void {
    const { body, dimmed, line } = (this.#palette = paletteOf(this.box))
    this.#chart.applyOptions({
      layout: { background: { color: body }, textColor: dimmed },
      grid: { horzLines: { color: line } },
      timeScale: { borderColor: line },
    })
    const [up, ink] = showsCandles ? [body, dimmed] : ['transparent', 'transparent']
    this.#series.applyOptions({
      upColor: up,
      downColor: ink,
      borderUpColor: ink,
      borderDownColor: ink,
      wickUpColor: ink,
      wickDownColor: ink,
    })
    this.setMarks(this.#marks)
  }

  /** The view stays where it is, or moves on with a replay's last candle if that was in it. */
  setCandles(candles: readonly Candle[], length: number, { wallOf, digits }: Scale, follows: boolean): void {
    const [before, range] = [this.#timeline, this.#range()]
    this.#timeline = new Timeline(candles, length)
    this.#series.applyOptions({ priceFormat: { type: 'price', precision: digits, minMove: 10 ** -digits } })
    let time = 0
    this.#series.setData(
      candles.map(({ at, ...prices }) => {
        // Times must rise, even through the hour that repeats in autumn. The library brands its seconds.
        time = Math.max(time + 1, wallOf(at) / 1000)
        return { ...prices, time: time as UTCTimestamp }
      }),
    )
    this.setMarks(this.#marks)
    if (!range) return
    const last = before.candles.length - 1
    const middle = Math.max(0, Math.min(last, Math.round((range.from + range.to) / 2)))
    const shift =
      follows && range.to >= last
        ? candles.length - 1 - last
        : this.#timeline.placeOf(before.instantAt(middle)) - middle
    this.#setRange(range.from + shift, range.to + shift)
  }

  setMarks(marks: readonly Mark[]): void {
    this.#marks = marks
    this.#layer.show({ marks, palette: this.#palette, timeline: this.#timeline, plot: () => this.plot() })
  }

  /** Shows a span with what led up to it. With none, it shows the latest candles. */
  frame(span?: { from: number; to: number }): void {
    const last = this.#timeline.candles.length - 1
    const [from = last, to = last] = span ? [span.from, span.to].map((at) => this.#timeline.placeOf(at)) : []
    const width = Math.max(NARROWEST, Math.min(WIDEST, (to - from) * 2.2))
    const spare = Math.max(0, width * (1 - NAMES) - (to - from))
    const left = from - Math.max(10, spare * (span ? 0.62 : 1))
    this.#chart.priceScale('right').applyOptions({ autoScale: true })
    this.#setRange(left, left + width)
  }

  /** Where the view is, and whether it is within one drag of either end of the candles. */
  view() {
    const { from = 0, to = 0 } = this.#range() ?? {}
    const width = to - from
    return {
      middle: this.#timeline.instantAt(
        Math.max(0, Math.min(this.#timeline.candles.length - 1, (from + to) / 2)),
      ),
      width,
      nearsStart: from < width,
      nearsEnd: to > this.#timeline.candles.length - width,
    }
  }

  plot(): Plot {
    const { origin, step } = this.#spacing()
    return {
      ...this.#chart.paneSize(),
      step,
      x: (instant) => origin + step * this.#timeline.placeOf(instant),
      y: (price) => this.#series.priceToCoordinate(price) ?? Number.NaN,
    }
  }

  pointAt(x: number, y: number): Point {
    const { origin, step } = this.#spacing()
    return {
      at: this.#timeline.instantAt((x - origin) / step),
      price: this.#series.coordinateToPrice(y) ?? 0,
    }
  }

  onHover(listener: (candle: Candle | undefined) => void): void {
    this.#chart.subscribeCrosshairMove(({ logical }) => listener(this.#timeline.candles[logical ?? -1]))
  }

  remove(): void {
    this.#chart.remove()
  }

  #spacing() {
    // The library brands its indexes.
    const at = (index: number) => this.#chart.timeScale().logicalToCoordinate(index as Logical) ?? 0
    return { origin: at(0), step: at(1) - at(0) }
  }

  #range() {
    return this.#pendingRange ?? this.#chart.timeScale().getVisibleLogicalRange()
  }

  #setRange(from: number, to: number): void {
    this.#chart.timeScale().setVisibleLogicalRange({ from, to })
    this.#pendingRange = { from, to }
  }
}
