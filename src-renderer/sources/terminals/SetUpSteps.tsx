import { Group, List, SegmentedControl } from '@mantine/core'
import { useState } from 'react'
import type { TerminalView } from '#shared/sources/terminals/calls.ts'
import { Strong } from '../../platform/ui/Texts.tsx'

const FORMS = ['Service', 'Expert Advisor']

const SERVICE_STEPS = [
  'In the Navigator, right-click Services › Pipbook › PipbookService, and choose Add Service. Leave algo trading and DLL imports off.',
  'If it has not started, right-click it and choose Start. It needs no chart, and goes on when you change accounts.',
]
const EXPERT_STEPS = [
  'Open a chart that you can leave open. A chart holds one Expert Advisor at a time.',
  "Drag Pipbook from the Navigator's Expert Advisors onto it. Leave algo trading and DLL imports off.",
]

/** What only the trader can do, inside MetaTrader. */
export function SetUpSteps({ platform }: TerminalView) {
  const [form, setForm] = useState('Service')
  const isService = platform === 'mt5' && form === 'Service'
  const source = isService
    ? 'Services › Pipbook › PipbookService.mq5'
    : `Experts › Pipbook › Pipbook.mq${platform.at(-1)}`
  const steps = [
    `Press F4 for MetaEditor, open ${source}, and press F7 to compile it.`,
    ...(platform === 'mt4' ? ['Right-click the Account History tab, and choose All History.'] : []),
    ...(isService ? SERVICE_STEPS : EXPERT_STEPS),
  ]
  return (
    <div>
      <Group justify="space-between" mb={4}>
        <Strong>The exporter is copied in. Now, in MetaTrader:</Strong>
        {platform === 'mt5' && (
          <SegmentedControl size="xs" aria-label="Run it as" data={FORMS} value={form} onChange={setForm} />
        )}
      </Group>
      <List type="ordered" size="sm" spacing={4} aria-label="Remaining steps">
        {steps.map((step) => (
          <List.Item key={step}>{step}</List.Item>
        ))}
      </List>
    </div>
  )
}
