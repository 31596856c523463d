import { parentPort, workerData } from 'node:worker_threads'
import { PipbookError } from '../../../src-shared/errors.ts'
import { fileBytes } from './files/bytes.ts'
import { packStatement } from './pack.ts'
import type { ReadingMessage, ReadingTask } from './reader.ts'
import { readStatement } from './readStatement.ts'
import { NeedsAnswer } from './refusals.ts'
import { warmUp } from './warmUp.ts'

function send(message: ReadingMessage, transfer: ArrayBuffer[] = []): void {
  parentPort?.postMessage(message, transfer)
}

const wanted = new AbortController()

parentPort?.once('message', ({ path, choices }: ReadingTask) => {
  wanted.abort()
  let told = 0
  function onProgress(fraction: number) {
    if (fraction - told >= 0.01) send({ type: 'progress', fraction: (told = fraction) })
  }
  try {
    const { statement, batches } = packStatement(readStatement(fileBytes(path), choices, onProgress))
    send(
      { type: 'checked', statement, batches: batches.length },
      statement.records?.map((bytes) => bytes.buffer),
    )
    for (const pack of batches) {
      const positions = pack()
      send({ type: 'batch', positions }, [positions.json.bytes.buffer, positions.figures.numbers.buffer])
    }
  } catch (error) {
    if (error instanceof NeedsAnswer)
      send({ type: 'question', question: error.question, columns: error.columns })
    else if (error instanceof PipbookError) send({ type: 'refusal', message: error.message })
    else throw error
  }
})

if (workerData.warmUp) await warmUp(wanted.signal)
