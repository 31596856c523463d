import { Grid, NavLink, Paper } from '@mantine/core'
import { useState } from 'react'
import { Link, useSearchParams } from 'react-router-dom'
import type { Note } from '#shared/journal/fields/field.ts'
import { isOwnId } from '#shared/journal/fields/ownIds.ts'
import { hasChoiceList } from '#shared/journal/ownFields/entries.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { AddButton } from '../../platform/ui/Buttons.tsx'
import { Page, Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'
import { useUndoKey } from '../undo/undo.tsx'
import { ChoiceList } from './ChoiceList.tsx'
import { FieldDialog } from './FieldDialog.tsx'
import { OwnFieldPanel } from './OwnFieldPanel.tsx'
import { useFields } from './useFields.ts'

const addressOf = (field: string) => `?${new URLSearchParams({ field })}`

export function FieldsPage() {
  const query = useAnswer('ownFields.list', {})
  const { notes, own } = useFields()
  const [address, setAddress] = useSearchParams()
  const [isAdding, setAdding] = useState(false)
  useUndoKey()

  const builtIn = notes.filter((note) => !isOwnId(note.id) && hasChoiceList(note)).reverse()
  const shown = [...builtIn, ...own].find(({ id }) => id === address.get('field')) ?? builtIn[0]
  const links = (heading: string, fields: Note[]) =>
    fields.length > 0 && (
      <>
        <SmallPrint px="sm" pt="xs" pb={4}>
          {heading}
        </SmallPrint>
        {fields.map(({ id, label }) => (
          <NavLink
            key={id}
            component={Link}
            to={addressOf(id)}
            replace
            noWrap
            py={6}
            label={label}
            active={id === shown?.id}
            aria-current={id === shown?.id}
          />
        ))}
      </>
    )
  return (
    <Page
      title="Fields & Tags"
      lead="What you record on a trade. Every field can be filtered, grouped and exported."
      width={960}
      actions={<AddButton onClick={() => setAdding(true)}>New Field</AddButton>}
    >
      <Loaded query={query} failure="Failed to fetch the fields" height={320}>
        {(definitions) => {
          const definition = definitions.find(({ id }) => id === shown?.id)
          const list = shown && hasChoiceList(shown) && (
            <ChoiceList key={shown.id} note={shown} choices={definition?.choices ?? []} />
          )
          return (
            <Grid>
              <Grid.Col span={3}>
                <Paper component="nav" aria-label="Fields" withBorder pb="xs">
                  {links('Built in', builtIn)}
                  {links(
                    'Your fields',
                    own.filter(({ retired }) => !retired),
                  )}
                  {links(
                    'Retired',
                    own.filter(({ retired }) => retired),
                  )}
                </Paper>
                {own.length === 0 && (
                  <Hint mt="sm" px="sm">
                    Add a field for anything else that you track, such as the trend or your sleep.
                  </Hint>
                )}
              </Grid.Col>
              <Grid.Col span={9}>
                {shown && definition?.own ? (
                  <OwnFieldPanel id={shown.id} label={shown.label} own={definition.own}>
                    {list}
                  </OwnFieldPanel>
                ) : (
                  <Panel title={shown?.label ?? ''}>{list}</Panel>
                )}
              </Grid.Col>
            </Grid>
          )
        }}
      </Loaded>
      {isAdding && (
        <FieldDialog
          onClose={() => setAdding(false)}
          onSaved={(field) => setAddress({ field }, { replace: true })}
        />
      )}
    </Page>
  )
}
