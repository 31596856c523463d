import { ownPresetSchema } from '#shared/discipline/limits/calls.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import type { Journal } from '../../platform/storage/journal.ts'

function listPresets({ records }: Journal) {
  return records.values('preset', 'preset', ownPresetSchema).sort((a, b) => a.name.localeCompare(b.name))
}

export const presetHandlers: Handlers<'presets'> = {
  'presets.list': (_, { journal }) => listPresets(journal),

  'presets.save'(preset, { journal, ports, undo }) {
    const id = listPresets(journal).find(({ name }) => sameLabel(name, preset.name))?.id ?? ports.randomId()
    return { ...undo.write(journal, (writer) => writer.update('preset', id, { preset })), id }
  },

  'presets.remove': ({ id }, { journal, undo }) =>
    undo.write(journal, (writer) => writer.update('preset', id, { preset: null })),
}
