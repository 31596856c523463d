import { readFileSync, writeFileSync } from 'node:fs'
import { screen, type BrowserWindow, type Rectangle, type Size } from 'electron'
import { z } from 'zod'

const stateSchema = z.object({
  x: z.int(),
  y: z.int(),
  width: z.int(),
  height: z.int(),
  maximized: z.boolean(),
})

/** This much of the title bar must be on a screen for the trader to get hold of it. */
const GRIP = 80

function isReachable({ x, y, width }: Rectangle): boolean {
  return screen.getAllDisplays().some(({ workArea: area }) => {
    const overlap = Math.min(x + width, area.x + area.width) - Math.max(x, area.x)
    return overlap >= GRIP && y >= area.y - 10 && y <= area.y + area.height - GRIP
  })
}

/** Where the window last was. If that monitor is gone, it keeps its size and is centred. */
export function rememberedWindow(
  file: string,
  first: Size,
): { bounds: Partial<Rectangle>; maximized: boolean } {
  try {
    const { maximized, ...bounds } = stateSchema.parse(JSON.parse(readFileSync(file, 'utf8')))
    return {
      bounds: isReachable(bounds) ? bounds : { width: bounds.width, height: bounds.height },
      maximized,
    }
  } catch {
    const { width, height } = screen.getPrimaryDisplay().workArea
    return {
      bounds: { width: Math.min(first.width, width), height: Math.min(first.height, height) },
      maximized: false,
    }
  }
}

export function rememberWindow(file: string, window: BrowserWindow): void {
  try {
    writeFileSync(file, JSON.stringify({ ...window.getNormalBounds(), maximized: window.isMaximized() }))
  } catch (error) {
    console.error("The window's place could not be saved.", error)
  }
}
