import { Outlet, ScrollRestoration, useNavigate } from 'react-router-dom'
import { offerImport } from '../sources/importing/importFlow.ts'
import { openJournal, useScope } from '../platform/api/scope.ts'
import { openJournalKey } from '../platform/api/session.ts'
import { useCoreEvent } from '../platform/api/useCoreEvent.ts'

/** Wraps every page, and carries out the commands of the window's menu. */
export function Root() {
  const navigate = useNavigate()
  useCoreEvent((event) => {
    if (event.type !== 'command') return
    if (event.journal && event.journal !== useScope.getState().journal) openJournal(event.journal)
    if (event.command === 'navigate') void navigate(event.path ?? '/')
    else if (openJournalKey() === undefined) void navigate('/login')
    else offerImport()
  })
  return (
    <>
      <Outlet />
      <ScrollRestoration />
    </>
  )
}
