import { posix } from 'node:path'
import { unzipSync } from 'fflate'
import { Parser } from 'htmlparser2'
import { PipbookError } from '../../../../src-shared/errors.ts'
import { SHEET_EPOCH } from '../cells/times.ts'
import { checkDepth, checkSize } from '../limits.ts'
import { notAHistory } from '../refusals.ts'
import { memoryBytes, type OnProgress } from './bytes.ts'
import { encodingOf, textPieces } from './text.ts'

export interface XmlHandlers {
  open?(name: string, attributes: Record<string, string>): void
  text?(text: string): void
  close?(name: string): void
}

export interface Workbook {
  /** The parts that hold the sheets, in the order of their tabs. */
  sheets: string[]
  sharedStrings: string[]
  /** For each cell style, whether it shows a number as a date or a time. */
  dateStyles: boolean[]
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

function isBuiltInDateFormat(id: number): boolean {
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58)
}

function readDateStyles(readXml: Workbook['readXml']): boolean[] {
  const codes = new Map<string | undefined, string>()
  const styles: boolean[] = []
  let inCellStyles = false
  readXml('xl/styles.xml', {
    open(name, { numFmtId, formatCode = '' }) {
      if (name === 'numFmt')
        codes.set(numFmtId, formatCode.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ''))
      if (name === 'cellXfs') inCellStyles = true
      if (name !== 'xf' || !inCellStyles) return
      const code = codes.get(numFmtId)
      styles.push(code === undefined ? isBuiltInDateFormat(Number(numFmtId)) : /[dmyhs]/i.test(code))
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
  const sheets = new Set<string>()
  let epoch = SHEET_EPOCH
  readXml('xl/workbook.xml', {
    open(name, attributes) {
      if (name === 'workbookPr' && /^(1|true)$/.test(attributes.date1904 ?? '')) epoch = Date.UTC(1904, 0, 1)
      const relation = Object.keys(attributes).find((key) => key.endsWith(':id'))
      const part = name === 'sheet' && relation && targets.get(attributes[relation])
      if (part) sheets.add(part)
    },
  })
  return {
    sheets: [...sheets],
    sharedStrings: readSharedStrings(readXml),
    dateStyles: readDateStyles(readXml),
    epoch,
    readXml,
  }
}
