import { posix } from 'node:path'
import { unzipSync } from 'fflate'
import { Parser } from 'htmlparser2'
import { PipbookError } from '../../../../src-shared/errors.ts'
import { SHEET_EPOCH } from '../cells/times.ts'
import { checkDepth, checkSize } from '../limits.ts'
import { notAHistory } from '../refusals.ts'
import { memoryBytes, type OnProgress } from './bytes.ts'
import { styleOf, type CellStyle } from './cellStyles.ts'
import { encodingOf, textPieces } from './text.ts'

export interface XmlHandlers {
  open?(name: string, attributes: Record<string, string>): void
  text?(text: string): void
  close?(name: string): void
}

export interface Workbook {
  /** In the order of their tabs. */
  sheets: { part: string; name: string; isHidden: boolean }[]
  sharedStrings: string[]
  styles: CellStyle[]
  /** The day that date cells count from, in milliseconds. */
  epoch: number
  readXml(part: string, handlers: XmlHandlers, onProgress?: OnProgress): void
}

function unzipParts(zip: Uint8Array): Record<string, Uint8Array> {
  let total = 0
  try {
    const isWanted = (name: string) => /^xl\/(worksheets\/|_rels\/)?[^/]+\.(xml|rels)$/.test(name)
    // Sizes are added up first, so that a small zip that would swell past the limit is never unpacked.
    unzipSync(zip, {
      filter({ name, originalSize }) {
        if (isWanted(name)) checkSize((total += originalSize), 'Unzipped, this workbook')
        return false
      },
    })
    return unzipSync(zip, { filter: ({ name }) => isWanted(name) })
  } catch (error) {
    if (error instanceof PipbookError) throw error
    throw notAHistory('This workbook is damaged or was not saved completely.')
  }
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1)
}

/** A workbook spells the characters that XML forbids as `_x000D_`. */
export function unescapeText(text: string): string {
  return text.replace(/_x([0-9A-F]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  )
}

function readSharedStrings(readXml: Workbook['readXml']): string[] {
  const strings: string[] = []
  let text = ''
  let inText = false
  // Japanese Excel adds a reading of each word, which is no part of the cell.
  let inReading = false
  readXml('xl/sharedStrings.xml', {
    open(name) {
      if (name === 'si') text = ''
      if (name === 'rPh') inReading = true
      inText = name === 't' && !inReading
    },
    text(piece) {
      if (inText) text += piece
    },
    close(name) {
      inText = false
      if (name === 'rPh') inReading = false
      if (name === 'si') strings.push(unescapeText(text))
    },
  })
  return strings
}

function readStyles(readXml: Workbook['readXml']): CellStyle[] {
  const codes = new Map<string | undefined, string>()
  const styles: CellStyle[] = []
  let inCellStyles = false
  readXml('xl/styles.xml', {
    open(name, { numFmtId, formatCode = '' }) {
      if (name === 'numFmt') codes.set(numFmtId, formatCode.slice(0, 255))
      if (name === 'cellXfs') inCellStyles = true
      if (name === 'xf' && inCellStyles) styles.push(styleOf(Number(numFmtId), codes.get(numFmtId)))
    },
    close(name) {
      if (name === 'cellXfs') inCellStyles = false
    },
  })
  return styles
}

/** MT5 writes a workbook's XML in UTF-16, which spreadsheet libraries cannot read, so the parts are read here. */
export function openWorkbook(zip: Uint8Array): Workbook {
  const parts = unzipParts(zip)
  if (!parts['xl/workbook.xml']) {
    throw notAHistory(
      'This is a ZIP archive or a document, not a history report. If a report is inside, unpack it first.',
    )
  }
  const readXml: Workbook['readXml'] = (part, handlers, onProgress) => {
    const bytes = memoryBytes(parts[part] ?? new Uint8Array())
    let depth = 0
    const parser = new Parser(
      {
        onopentag(name, attributes) {
          checkDepth(++depth)
          handlers.open?.(localName(name), attributes)
        },
        ontext: (text) => handlers.text?.(text),
        onclosetag(name) {
          depth -= 1
          handlers.close?.(localName(name))
        },
      },
      { xmlMode: true },
    )
    for (const piece of textPieces(bytes, encodingOf(bytes), onProgress)) parser.write(piece)
    parser.end()
  }

  const targets = new Map<string | undefined, string>()
  readXml('xl/_rels/workbook.xml.rels', {
    open: (_, { Id, Target = '' }) => targets.set(Id, posix.resolve('/xl', Target).slice(1)),
  })
  const sheets = new Map<string, Workbook['sheets'][number]>()
  let epoch = SHEET_EPOCH
  readXml('xl/workbook.xml', {
    open(name, attributes) {
      if (name === 'workbookPr' && /^(1|true)$/.test(attributes.date1904 ?? '')) epoch = Date.UTC(1904, 0, 1)
      const relation = Object.keys(attributes).find((key) => key.endsWith(':id'))
      const part = name === 'sheet' && relation && targets.get(attributes[relation])
      if (part)
        sheets.set(part, {
          part,
          name: (attributes.name ?? '').slice(0, 40),
          isHidden: /hidden/i.test(attributes.state ?? ''),
        })
    },
  })
  return {
    sheets: [...sheets.values()],
    sharedStrings: readSharedStrings(readXml),
    styles: readStyles(readXml),
    epoch,
    readXml,
  }
}
