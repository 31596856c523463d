// The bundler puts each source here as text, so this module is loaded only where it is needed.
import mq4 from '../../../../../build/exporter/Pipbook.mq4?raw'
import mq5 from '../../../../../build/exporter/Pipbook.mq5?raw'
import expert from '../../../../../build/exporter/PipbookExpert.mqh?raw'
import exporting from '../../../../../build/exporter/PipbookExport.mqh?raw'
import files from '../../../../../build/exporter/PipbookFiles.mqh?raw'
import mt5 from '../../../../../build/exporter/PipbookMT5.mqh?raw'
import calendar from '../../../../../build/exporter/PipbookCalendar.mqh?raw'
import pictures from '../../../../../build/exporter/PipbookPictures.mqh?raw'
import service from '../../../../../build/exporter/PipbookService.mq5?raw'
import type { Platform } from '#shared/platform/records/ids.ts'

const shared = { 'PipbookFiles.mqh': files, 'PipbookExport.mqh': exporting, 'PipbookPictures.mqh': pictures }
const ofMt5 = { ...shared, 'PipbookMT5.mqh': mt5, 'PipbookCalendar.mqh': calendar }

/** By platform, and then by the terminal's folder for that kind of program. */
export const EXPORTER_SOURCES: Record<Platform, Record<string, Record<string, string>>> = {
  mt4: { Experts: { ...shared, 'PipbookExpert.mqh': expert, 'Pipbook.mq4': mq4 } },
  mt5: {
    Experts: { ...ofMt5, 'PipbookExpert.mqh': expert, 'Pipbook.mq5': mq5 },
    Services: { ...ofMt5, 'PipbookService.mq5': service },
  },
}
