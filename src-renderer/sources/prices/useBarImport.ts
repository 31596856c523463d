import { useMutation } from '@tanstack/react-query'
import { useEffect, useRef, useState } from 'react'
import { createClient } from '#shared/platform/api/client.ts'
import { piecesOf } from '#shared/platform/api/pieces.ts'
import { upload } from '#shared/sources/importing/upload.ts'
import type { BarAnswers } from '#shared/sources/prices/calls.ts'
import { bridge } from '../../platform/api/bridge.ts'
import { useCoreEvent } from '../../platform/api/useCoreEvent.ts'

/** Where each stage begins and ends in the whole. */
const STAGES = { sending: [0, 0.1], reading: [0.1, 0.8], saving: [0.8, 1] } as const

// Real bars never go into the sample journal.
const call = createClient(bridge, 'own')

/** Sends a bar file to the core and follows it. It stops when its dialog closes. */
export function useBarImport(file: File) {
  const job = useRef<string>(undefined)
  const [done, setDone] = useState(0)
  const advance = (stage: keyof typeof STAGES, fraction: number) => {
    const [from, to] = STAGES[stage]
    setDone(Math.round(100 * (from + fraction * (to - from))))
  }
  useCoreEvent((event) => {
    if (event.type === 'progress' && event.job === job.current) advance(event.stage, event.fraction)
  })
  useEffect(
    () => () => void (job.current && bridge.call({ name: 'imports.cancel', input: { job: job.current } })),
    [],
  )
  const importing = useMutation({
    async mutationFn(answers: BarAnswers) {
      setDone(0)
      const begun = await call('imports.begin', { fileName: file.name, size: file.size })
      job.current = begun.job
      await upload(call, begun.job, piecesOf(file), (sent) => advance('sending', sent / file.size))
      return call('prices.importFile', { ...answers, ...begun, savedAt: file.lastModified })
    },
  })
  return { importing, done }
}
