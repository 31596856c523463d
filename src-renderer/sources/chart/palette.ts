import type { Tone } from './marks.ts'

export type Palette = Record<Tone | 'body' | 'line' | 'font', string>

/** A canvas cannot use the page's variables. */
export function paletteOf(element: Element): Palette {
  const style = getComputedStyle(element)
  const color = (name: string) => style.getPropertyValue(name).trim()
  return {
    text: color('--mantine-color-text'),
    dimmed: color('--mantine-color-dimmed'),
    body: color('--mantine-color-body'),
    line: color('--line'),
    accent: color('--accent'),
    caution: color('--caution'),
    gain: color('--gain'),
    loss: color('--loss'),
    drawn: color('--mantine-color-grape-text'),
    font: style.fontFamily,
  }
}
