import { spawn } from 'node:child_process'

const OPENERS: Record<string, string[]> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
}

/** False if no browser could be started. */
export function launchBrowser(address: string): Promise<boolean> {
  const [program = '', ...args] = OPENERS[process.platform] ?? ['xdg-open']
  return new Promise((resolve) => {
    spawn(program, [...args, address], { stdio: 'ignore', detached: true })
      .on('spawn', () => resolve(true))
      .on('error', () => {
        console.error('No browser could be started. Open the address yourself.')
        resolve(false)
      })
      .unref()
  })
}
