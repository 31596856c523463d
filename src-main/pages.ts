import { readFile, stat } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'

/** Mantine sets styles inline. Nothing else is allowed from anywhere but the app itself. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
}

function fileFor(folder: string, pathname: string): string | undefined {
  try {
    const file = join(folder, decodeURIComponent(pathname))
    return (file + sep).startsWith(join(folder, sep)) && !file.includes('\0') ? file : undefined
  } catch {
    return undefined
  }
}

async function isFile(path: string): Promise<boolean> {
  const found = await stat(path).catch(() => undefined)
  return found?.isFile() ?? false
}

/** Serves the built screens, the same under `app://` and on loopback. Any route gets the index page. */
export async function servePage(folder: string, pathname: string): Promise<Response> {
  const headers = {
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'no-referrer',
    'Cache-Control': 'no-cache',
  }
  const wanted = fileFor(folder, pathname)
  const exists = wanted !== undefined && (await isFile(wanted))
  if (!exists && (!wanted || pathname.startsWith('/assets/')))
    return new Response('Not found', { status: 404, headers })

  const file = exists ? wanted : join(folder, 'index.html')
  const type = TYPES[extname(file)] ?? 'application/octet-stream'
  // An asset's name changes with its content. A browser keeps compiled code only for what it may cache.
  const lasting = pathname.startsWith('/assets/') && { 'Cache-Control': 'max-age=31536000, immutable' }
  return new Response(await readFile(file), { headers: { ...headers, ...lasting, 'Content-Type': type } })
}
