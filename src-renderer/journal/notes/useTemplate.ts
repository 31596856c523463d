import { TEMPLATES, type TemplateId } from '#shared/journal/notes/templates.ts'
import { useAnswer } from '../../platform/api/queries.ts'

/** The trader's own template, or else the usual one. Empty where there is none, and until it is known. */
export function useTemplate(id: TemplateId | undefined): string {
  const { data, isPlaceholderData } = useAnswer('notes.get', { kind: 'template', id: id ?? 'page' })
  if (!id || !data || isPlaceholderData) return ''
  return String(data.text?.[0]?.value ?? TEMPLATES[id].usual)
}
