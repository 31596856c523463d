import { Grid, NavLink, Paper } from '@mantine/core'
import { Navigate, useSearchParams } from 'react-router-dom'
import type { NotebookPage as Listed } from '#shared/journal/notebook/calls.ts'
import { TEMPLATE_IDS, TEMPLATES } from '#shared/journal/notes/templates.ts'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { AddButton } from '../../platform/ui/Buttons.tsx'
import { formatMoment } from '../../platform/ui/format.ts'
import { Page } from '../../platform/ui/Page.tsx'
import { EmptyPanel, Loaded } from '../../platform/ui/States.tsx'
import { randomName } from '../notes/outbox.ts'
import { PageEditor } from './PageEditor.tsx'
import { TemplateEditor } from './TemplateEditor.tsx'

export function NotebookPage() {
  const zone = useZone()
  const query = useAnswer('notebook.pages', {})
  const [address, setAddress] = useSearchParams()
  const template = TEMPLATE_IDS.find((id) => id === address.get('template'))
  const chosen = /^[\w-]{1,40}$/.exec(address.get('page') ?? '')?.[0]
  /** `flushSync`, or the next keystrokes could go into the previous page. */
  const open = (next: Record<string, string>) =>
    setAddress(next, { flushSync: true, preventScrollReset: true })
  const newPage = <AddButton onClick={() => open({ page: randomName() })}>New Page</AddButton>
  const entry = ({ id, title, at }: Listed) => (
    <NavLink
      key={id}
      component="button"
      noWrap
      label={title}
      description={formatMoment(at, zone)}
      active={id === chosen}
      onClick={() => open({ page: id })}
    />
  )
  function notebook(pages: Listed[]) {
    const kept = pages.filter((page) => !page.deleted)
    const deleted = pages.filter((page) => page.deleted)
    // The address names the page, so that it stays when another becomes the latest.
    if (!template && !chosen && kept[0]) return <Navigate replace to={`?page=${kept[0].id}`} />
    return (
      <Grid>
        <Grid.Col span={{ base: 4, lg: 3 }}>
          <Paper
            component="section"
            aria-label="Pages"
            withBorder
            p={6}
            mah="75vh"
            style={{ overflowY: 'auto' }}
          >
            {kept.map(entry)}
            <NavLink
              component="button"
              label="Templates"
              defaultOpened={template !== undefined}
              childrenOffset="xs"
            >
              {TEMPLATE_IDS.map((id) => (
                <NavLink
                  key={id}
                  component="button"
                  label={TEMPLATES[id].name}
                  active={id === template}
                  onClick={() => open({ template: id })}
                />
              ))}
            </NavLink>
            {deleted.length > 0 && (
              <NavLink component="button" label="Deleted pages" childrenOffset="xs">
                {deleted.map(entry)}
              </NavLink>
            )}
          </Paper>
        </Grid.Col>
        <Grid.Col span={{ base: 8, lg: 9 }}>
          {template ? (
            <TemplateEditor key={template} id={template} />
          ) : chosen ? (
            <PageEditor
              key={chosen}
              id={chosen}
              listed={pages.find(({ id }) => id === chosen)}
              onGone={() => open({})}
            />
          ) : (
            <EmptyPanel
              title="No pages yet"
              text="Keep your trading plan, your rules and what you study here."
            />
          )}
        </Grid.Col>
      </Grid>
    )
  }
  return (
    <Page
      title="Notebook"
      lead="Notes that belong to no day or trade, and your templates."
      actions={newPage}
      width={1200}
    >
      <Loaded query={query} failure="Failed to fetch the notebook" height={300}>
        {notebook}
      </Loaded>
    </Page>
  )
}
