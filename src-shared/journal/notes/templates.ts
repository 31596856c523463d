import { formatted } from '../../platform/markdown/reading.ts'

/** The notes that can start from a template. A `template` record with one of these ids holds the trader's own. */
export const TEMPLATE_IDS = ['plan', 'review', 'week', 'month', 'rationale', 'setup', 'page'] as const
export type TemplateId = (typeof TEMPLATE_IDS)[number]

const headings = (...names: string[]) => names.flatMap((name) => [`## ${name}`, ''])

/** `usual` is offered until the trader writes their own. */
export const TEMPLATES: Record<TemplateId, { name: string; usual: string }> = {
  plan: {
    name: 'Day plan',
    usual: formatted(
      ...headings('Bias', 'Levels', 'Charts'),
      '## Checklist',
      '- [ ] I checked the news',
      '- [ ] I know my loss limit for today',
      '- [ ] I trade only my setups',
    ),
  },
  review: { name: 'Day review', usual: formatted(...headings('What went well', 'What to change')) },
  week: {
    name: 'Week review',
    usual: formatted(...headings('What worked', 'What did not', 'One change for next week')),
  },
  month: {
    name: 'Month review',
    usual: formatted(...headings('Best trades', 'Costliest habit', 'Goals for next month')),
  },
  rationale: { name: 'Trade notes', usual: '' },
  setup: { name: 'Setup', usual: formatted(...headings('When it works', 'Entry', 'Stop and exit')) },
  page: { name: 'Notebook page', usual: '' },
}

export function templateFor(kind: string, field: string): TemplateId | undefined {
  return TEMPLATE_IDS.find((id) => id === (kind === 'day' || kind === 'trade' ? field : kind))
}
