import { parentPort, workerData } from 'node:worker_threads'
import { messageOf, PipbookError } from '../../../src-shared/errors.ts'
import { fileBytes } from './files/bytes.ts'
import type { ReadingMessage, ReadingTask } from './readInWorker.ts'
import { readStatement } from './readStatement.ts'
import { NeedsAnswer } from './refusals.ts'

const BATCH = 2000

const { path, choices }: ReadingTask = workerData
const send = (message: ReadingMessage) => parentPort?.postMessage(message)

try {
  let told = 0
  const statement = readStatement(fileBytes(path), choices, (fraction) => {
    if (fraction - told >= 0.01) send({ type: 'progress', fraction: (told = fraction) })
  })
  // In batches, so that taking them in never holds the core for long. JSON is quicker than cloning.
  for (const [account, { trades }] of statement.accounts.entries()) {
    while (trades.length > 0) send({ type: 'trades', account, json: JSON.stringify(trades.splice(0, BATCH)) })
  }
  while (statement.records?.length)
    send({ type: 'records', json: JSON.stringify(statement.records.splice(0, BATCH)) })
  send({ type: 'done', statement })
} catch (error) {
  if (error instanceof NeedsAnswer)
    send({ type: 'question', question: error.question, columns: error.columns })
  else if (error instanceof PipbookError) send({ type: 'refusal', message: messageOf(error) })
  else throw error
}
