import { Worker } from 'node:worker_threads'
import type { ColumnPreview, ImportQuestion } from '../../../src-shared/api/imports.ts'
import { PipbookError } from '../../../src-shared/errors.ts'
import type { JournalRecord } from '../../../src-shared/records/record.ts'
import type { OnProgress } from './files/bytes.ts'

import { NeedsAnswer } from './refusals.ts'
import type { FileTrade, ReadingChoices, Statement } from './statement.ts'

export interface ReadingTask {
  path: string
  choices: ReadingChoices
}

export type ReadingMessage =
  | { type: 'progress'; fraction: number }
  | { type: 'trades'; account: number; json: string }
  | { type: 'done'; statement: Statement }
  | { type: 'question'; question: ImportQuestion; columns?: ColumnPreview[] }
  | { type: 'records'; json: string }
  | { type: 'refusal'; message: string }

/** Reads a file on a thread of its own, which cancelling simply ends. */
export async function readInWorker(
  script: URL,
  task: ReadingTask,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Statement> {
  signal.throwIfAborted()
  const worker = new Worker(script, { workerData: task })
  const { promise, resolve, reject } = Promise.withResolvers<Statement>()
  const cancel = () => reject(signal.reason)
  const trades: FileTrade[][][] = []
  const records: JournalRecord[][] = []

  signal.addEventListener('abort', cancel)
  worker.on('error', reject)
  worker.on('exit', () => reject(new Error('the file reader stopped without an answer')))
  worker.on('message', (message: ReadingMessage) => {
    if (message.type === 'progress') onProgress(message.fraction)
    else if (message.type === 'trades') (trades[message.account] ??= []).push(JSON.parse(message.json))
    else if (message.type === 'records') records.push(JSON.parse(message.json))
    else if (message.type === 'question') reject(new NeedsAnswer(message.question, message.columns))
    else if (message.type === 'refusal') reject(new PipbookError('unreadable-file', message.message))
    else {
      const accounts = message.statement.accounts.map((account, index) => ({
        ...account,
        trades: trades[index]?.flat() ?? [],
      }))
      resolve({ ...message.statement, accounts, records: message.statement.records && records.flat() })
    }
  })
  try {
    return await promise
  } finally {
    signal.removeEventListener('abort', cancel)
    await worker.terminate()
  }
}
