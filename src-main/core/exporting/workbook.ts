import { Zip, ZipDeflate } from 'fflate'
import { DAY } from '../../../src-shared/time/zones.ts'
import { SHEET_COLUMNS, SHEET_HEADINGS, type SheetColumn, type SheetRow } from './sheetColumns.ts'

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
const SCHEMAS = 'http://schemas.openxmlformats.org'
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`
const CONTENT = 'application/vnd.openxmlformats-officedocument.spreadsheetml'
const [TIME_STYLE, HEADING_STYLE, TEXT_STYLE] = [1, 2, 3]
/** The serial number of 1 January 1970. */
const UNIX_DAY = 25_569

function relations(...targets: [type: string, target: string][]): string {
  const lines = targets.map(
    ([type, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATION}/${type}" Target="${target}"/>`,
  )
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${lines.join('')}</Relationships>`
}

const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${CONTENT}.sheet.main+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${CONTENT}.styles+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${CONTENT}.worksheet+xml"/></Types>`,
  '_rels/.rels': relations(['officeDocument', 'xl/workbook.xml']),
  'xl/_rels/workbook.xml.rels': relations(['worksheet', 'worksheets/sheet1.xml'], ['styles', 'styles.xml']),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATION}"><sheets><sheet name="Trades" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  'xl/styles.xml': `<styleSheet ${MAIN}>
<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd\\ hh:mm:ss"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="4"><xf/><xf numFmtId="164" applyNumberFormat="1"/><xf fontId="1" applyFont="1"/><xf quotePrefix="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
}

/** What XML cannot hold is spelt `_x000D_`, and so is an underscore that would read as such. */
function escapeText(text: string): string {
  const spelt = (sign: string) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`
  return text
    .replace(/_(?=x[\da-f]{4}_)|(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/giu, spelt)
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
}

/** A string cell is never run as a formula, and its style keeps it text when someone edits it. */
function textCell(text: string, style: number): string {
  return `<c s="${style}" t="inlineStr"><is><t xml:space="preserve">${escapeText(text)}</t></is></c>`
}

function cell(name: SheetColumn, value: string | undefined): string {
  if (!value) return '<c/>'
  if (SHEET_COLUMNS[name] === 'text') return textCell(value, TEXT_STYLE)
  if (SHEET_COLUMNS[name] === 'number') return `<c><v>${value}</v></c>`
  return `<c s="${TIME_STYLE}"><v>${Date.parse(`${value.replace(' ', 'T')}Z`) / DAY + UNIX_DAY}</v></c>`
}

/** A workbook of one sheet, zipped as its rows come, so that a large journal is never held as XML. */
export function workbookWriter(write: (bytes: Uint8Array) => void) {
  const zip = new Zip((error, bytes) => {
    if (error) throw error
    write(bytes)
  })
  function part(name: string) {
    const entry = new ZipDeflate(name, { level: 3 })
    zip.add(entry)
    return (xml: string, isLast = false) => entry.push(Buffer.from(xml), isLast)
  }
  for (const [name, xml] of Object.entries(FIXED_PARTS)) part(name)(XML + xml, true)

  const sheet = part('xl/worksheets/sheet1.xml')
  const widths = SHEET_HEADINGS.map((name, index) => {
    const width = name === 'Rationale' ? 48 : SHEET_COLUMNS[name] === 'time' || name === 'Account' ? 21 : 13
    return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`
  })
  const frozen =
    '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews>'
  sheet(`${XML}<worksheet ${MAIN}>${frozen}<cols>${widths.join('')}</cols><sheetData>`)
  sheet(`<row>${SHEET_HEADINGS.map((name) => textCell(name, HEADING_STYLE)).join('')}</row>`)
  return {
    add: (rows: SheetRow[]) =>
      sheet(
        rows
          .map((row) => `<row>${SHEET_HEADINGS.map((name) => cell(name, row[name])).join('')}</row>`)
          .join(''),
      ),
    end() {
      sheet('</sheetData></worksheet>', true)
      zip.end()
    },
  }
}
