import { isAscii } from 'node:buffer'
import { StringDecoder } from 'node:string_decoder'
import { analyse } from 'chardet'
import { firstChunk, type Bytes, type OnProgress } from './bytes.ts'

// The code pages that Windows, and so MT4 and Excel, save in, by the names that chardet gives their kin.
const CODE_PAGES: Record<string, string> = {
  Shift_JIS: 'shift_jis',
  GB18030: 'gb18030',
  Big5: 'big5',
  'EUC-KR': 'euc-kr',
  'ISO-8859-1': 'windows-1252',
  'ISO-8859-2': 'windows-1250',
  'ISO-8859-7': 'windows-1253',
  'ISO-8859-8': 'windows-1255',
  'ISO-8859-9': 'windows-1254',
}
const SURE = 50

function utf16Of(start: Buffer): string | undefined {
  if (start[0] === 0xff && start[1] === 0xfe) return 'utf-16le'
  if (start[0] === 0xfe && start[1] === 0xff) return 'utf-16be'
  // With no mark, the zero half of each ASCII character gives it away.
  const sample = start.subarray(0, 1000)
  const zerosAt = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length
  const [even, odd] = [zerosAt(0), zerosAt(1)]
  if (Math.abs(odd - even) < sample.length / 5) return undefined
  return odd > even ? 'utf-16le' : 'utf-16be'
}

function isUtf8(bytes: Bytes): boolean {
  const decoder = new TextDecoder('utf-8', { fatal: true })
  try {
    let wasAscii = true
    for (const chunk of bytes.chunks()) {
      const ascii = isAscii(chunk)
      if (!ascii || !wasAscii) decoder.decode(chunk, { stream: true })
      wasAscii = ascii
    }
    return true
  } catch {
    return false
  }
}

/** Markup and numbers would drown the few words that show the code page, so only those are looked at. */
function foreignWords(bytes: Bytes): string {
  let words = ''
  for (const chunk of bytes.chunks()) {
    const pieces = Buffer.from(chunk)
      .toString('latin1')
      .split(/[<>,;\t\r\n]/)
    words += pieces.filter((piece) => /[\x80-\xff]/.test(piece)).join(' ')
    if (words.length > 20_000) break
  }
  return words
}

function codePageOf(bytes: Bytes): string {
  const words = foreignWords(bytes)
  const guesses = analyse(Buffer.from(words, 'latin1')).flatMap(({ name, confidence }) => {
    const codePage = CODE_PAGES[name] ?? (name.startsWith('windows-125') ? name : undefined)
    return codePage && confidence >= SURE ? [codePage] : []
  })
  // A name or two is too little for statistics, but Latin scripts never have four accents in a row.
  return guesses[0] ?? (/[\xc0-\xff]{4}/.test(words) ? 'windows-1251' : 'windows-1252')
}

/** MT5 writes UTF-16; MT4 writes the computer's own code page and declares nothing. */
export function encodingOf(bytes: Bytes): string {
  return utf16Of(firstChunk(bytes)) ?? (isUtf8(bytes) ? 'utf-8' : codePageOf(bytes))
}

function decoderFor(encoding: string): (chunk: Uint8Array) => string {
  if (encoding === 'utf-8' || encoding === 'utf-16le') {
    const fast = new StringDecoder(encoding)
    return (chunk) => fast.write(chunk)
  }
  const general = new TextDecoder(encoding)
  return (chunk) => general.decode(chunk, { stream: true })
}

/** The text in pieces, without its byte-order mark. Half a character at the very end is dropped. */
export function* textPieces(bytes: Bytes, encoding: string, onProgress?: OnProgress): Generator<string> {
  const decode = decoderFor(encoding)
  let done = 0
  for (const chunk of bytes.chunks()) {
    const text = decode(chunk)
    yield done === 0 ? text.replace(/^\ufeff/, '') : text
    done += chunk.length
    onProgress?.(done / bytes.size)
  }
}
