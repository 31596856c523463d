import { create } from 'zustand'
import { createClient } from '#shared/platform/api/client.ts'
import type { ImportChoices, ImportPreview } from '#shared/sources/importing/calls.ts'
import { upload } from '#shared/sources/importing/upload.ts'
import { piecesOf } from '#shared/platform/api/pieces.ts'
import { messageOf } from '#shared/platform/errors/errors.ts'
import { bridge } from '../../platform/api/bridge.ts'
import { bringIntoView } from '../../journal/accounts/useShownAccounts.ts'
import { leaveSample, useScope } from '../../platform/api/scope.ts'
import { onJournalChange } from '../../platform/api/session.ts'
import { toast } from '../../platform/ui/toasts.tsx'

export type Step =
  | { name: 'choosing' }
  | { name: 'reading' | 'saving'; fraction: number }
  /** A choice that the core refuses leaves the last preview up, with the refusal as its `problem`. */
  | { name: 'preview'; preview: ImportPreview; busy?: boolean; problem?: string }
  | { name: 'done'; result: ImportPreview }
  | { name: 'failed'; message: string; whileSaving?: boolean }

interface Flow {
  /** Undefined while the dialog is closed. */
  step?: Step
  file?: File
  job?: string
  choices: ImportChoices
  /** Files dropped together go in one after another. */
  waiting: File[]
}

const IDLE: Flow = { choices: {}, waiting: [] }
/** The share of the reading bar that sending the file takes. */
const SENDING = 0.25

export const useImportFlow = create<Flow>(() => IDLE)
const { getState, setState } = useImportFlow

// A real statement never goes into the sample journal.
const call = createClient(bridge, 'own')

bridge.subscribe((event) => {
  const { job, step } = getState()
  if (event.type !== 'progress' || event.job !== job || step?.name !== event.stage) return
  const fraction = event.stage === 'reading' ? SENDING + event.fraction * (1 - SENDING) : event.fraction
  setState({ step: { name: event.stage, fraction } })
})

/** An answer that comes after the trader has moved on is ignored. */
function whileCurrent(): (step: Step) => void {
  const { file, choices } = getState()
  return (step) => {
    if (getState().file === file && getState().choices === choices) setState({ step })
  }
}

function endJob(job = getState().job): void {
  // If the core cannot be reached, the job has ended with it.
  if (job) void bridge.call({ name: 'imports.cancel', input: { job } })
}

onJournalChange(() => {
  endJob()
  setState(IDLE, true)
})

async function read(file: File, waiting: File[]): Promise<void> {
  const choices = {}
  setState({ file, waiting, choices, job: undefined, step: { name: 'reading', fraction: 0 } })
  const show = whileCurrent()
  try {
    const { job } = await call('imports.begin', { fileName: file.name, size: file.size })
    if (getState().choices !== choices) return endJob(job)
    setState({ job })
    await upload(call, job, piecesOf(file), (sent) =>
      show({ name: 'reading', fraction: (sent / file.size) * SENDING }),
    )
    show({ name: 'preview', preview: await call('imports.preview', { job }) })
  } catch (error) {
    const unreadable = error instanceof DOMException
    show({
      name: 'failed',
      message: unreadable
        ? 'This could not be opened. Choose a report file, not a folder.'
        : messageOf(error),
    })
  }
}

export function offerImport(): void {
  if (!getState().step) setState({ step: { name: 'choosing' } })
}

export function importFiles([file, ...others]: File[]): void {
  if (!file) return
  const { step, waiting } = getState()
  if (step && ['reading', 'preview', 'saving'].includes(step.name))
    return setState({ waiting: [...waiting, file, ...others] })
  endJob()
  void read(file, [...others, ...waiting])
}

export async function choose(changes: ImportChoices): Promise<void> {
  const { job, step, choices: before } = getState()
  if (!job || step?.name !== 'preview') return
  const choices = { ...before, ...changes }
  setState({ choices, step: { name: 'preview', preview: step.preview, busy: true } })
  const show = whileCurrent()
  try {
    show({ name: 'preview', preview: await call('imports.preview', { job, choices }) })
  } catch (error) {
    show({ name: 'preview', preview: step.preview, problem: messageOf(error) })
  }
}

export async function confirmImport(): Promise<void> {
  const { job, choices, step } = getState()
  if (!job || step?.name !== 'preview') return
  const show = whileCurrent()
  show({ name: 'saving', fraction: 0 })
  try {
    // Import confirms the answers that were filled in.
    const filledIn = step.preview.questions.flatMap(({ code, answer, likely }) =>
      likely && !answer ? [[code, likely]] : [],
    )
    const answers = { ...Object.fromEntries(filledIn), ...choices.answers }
    const result = await call('imports.commit', { job, choices: { ...choices, answers } })
    show({ name: 'done', result })
    // The new trades must be in view, whatever was being looked at.
    leaveSample()
    useScope.setState({ period: 'all' })
    bringIntoView(
      call,
      result.accounts.map(({ account }) => account.id),
    ).catch(console.warn)
  } catch (error) {
    show({ name: 'failed', message: messageOf(error), whileSaving: true })
  }
}

/** Leaves this file, at whatever step, and goes on to the next one if there is one. */
export function nextFile(): void {
  const { step, waiting } = getState()
  const [file, ...others] = waiting
  endJob()
  if (step?.name === 'saving')
    toast(
      'Import Stopped',
      'The trades saved so far are kept. Import the file again to add the rest.',
      10_000,
    )
  if (file) void read(file, others)
  else setState(IDLE, true)
}

export function closeImport(): void {
  setState({ waiting: [] })
  nextFile()
}
