import { useZone } from '../shell/queries.ts'
import { useScope } from '../shell/scope.ts'
import { Page } from '../ui/Page.tsx'
import { Problem } from '../ui/States.tsx'
import { QuickEntry } from './QuickEntry.tsx'

export function JournalPage() {
  const sample = useScope((scope) => scope.journal === 'sample')
  const zone = useZone().replaceAll('_', ' ')
  return (
    <Page title="Journal" lead={`Quick Entry: record a trade by hand. Times are in ${zone}.`} width={900}>
      {sample && (
        <Problem>
          A trade saved here goes into the sample journal. Leave the sample to record one of your own.
        </Problem>
      )}
      <QuickEntry />
    </Page>
  )
}
