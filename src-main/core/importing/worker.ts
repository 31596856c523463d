import { parentPort, workerData } from 'node:worker_threads'
import { PipbookError } from '../../../src-shared/errors.ts'
import { collectGarbage } from './collectGarbage.ts'
import { fileBytes } from './files/bytes.ts'
import { packStatement } from './pack.ts'
import type { ReadingMessage, ReadingTask } from './reader.ts'
import { readStatement } from './readStatement.ts'
import { NeedsAnswer } from './refusals.ts'
import { warmUp } from './warmUp.ts'

/** In bytes. Collecting garbage takes about a twentieth of such a file's time, and would be felt in a smaller one. */
const LONG_REPORT = 128 * 2 ** 20

function send(message: ReadingMessage, transfer: ArrayBuffer[] = []): void {
  parentPort?.postMessage(message, transfer)
}

async function readFile({ path, choices }: ReadingTask) {
  let told = 0
  function onProgress(fraction: number) {
    if (fraction - told >= 0.01) send({ type: 'progress', fraction: (told = fraction) })
  }
  const bytes = fileBytes(path)
  try {
    return { size: bytes.size, read: await readStatement(bytes, choices, onProgress) }
  } finally {
    bytes.close()
  }
}

const wanted = new AbortController()

// The next task comes only after the last message about this one.
parentPort?.on('message', async (task: ReadingTask) => {
  wanted.abort()
  try {
    const { size, read } = await readFile(task)
    // A report's deals and orders are dead by now, and V8 would keep them while the batches pile up in the core.
    if (size > LONG_REPORT) await collectGarbage()
    const { statement, batches } = packStatement(read)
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

if (workerData.warmUp) void warmUp(wanted.signal)
