import { Modal, SimpleGrid, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { HALF, keepsTarget, ruleSchema, type ExitRule } from '#shared/analysis/exitRules/rule.ts'
import { readTypedQuantity } from '#shared/platform/money/notation.ts'
import { FormButtons } from '../../platform/ui/FormButtons.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'

const INPUTS: [name: keyof ExitRule, label: string, unit: string][] = [
  ['target', 'Target', 'R'],
  ['stop', 'Stop, as a multiple of yours', 'times'],
  ['breakEven', 'Move to break-even at', 'R'],
  ['trail', 'Trail the stop by', 'R'],
  ['partAt', 'Take part off at', 'R'],
  ['partPercent', 'Size of that part', '%'],
  ['minutes', 'Close after', 'min'],
]

type Typed = Record<string, string>

function numbersIn(typed: Typed): ExitRule {
  const filled = Object.entries(typed).filter(([, text]) => text.trim() !== '')
  return Object.fromEntries(filled.map(([name, text]) => [name, Number(readTypedQuantity(text))]))
}

function faultsIn(typed: Typed): Typed {
  const issues = ruleSchema.safeParse(numbersIn(typed)).error?.issues ?? []
  return Object.fromEntries(issues.map(({ path, message }) => [path.join(), `This ${message}`]))
}

interface RuleDialogProps {
  /** None for a new one. */
  rule?: ExitRule
  onSave(rule: ExitRule): void
  onClose(): void
}

export function RuleDialog({ rule, onSave, onClose }: RuleDialogProps) {
  const form = useForm<Typed>({
    initialValues: Object.fromEntries(INPUTS.map(([name]) => [name, String(rule?.[name] ?? '')])),
    validate: faultsIn,
  })
  const placeholders: Partial<Typed> = {
    target: keepsTarget(numbersIn(form.values)) ? 'Your own' : 'None',
    stop: '1',
    partPercent: String(HALF),
  }
  return (
    <Modal opened onClose={onClose} title={rule ? 'Change Rule' : 'Add Rule'}>
      <form className="fields" onSubmit={form.onSubmit((typed) => onSave(numbersIn(typed)))}>
        <Hint>Fill in any of these. A wider stop takes a smaller size, so that 1R stays the same money.</Hint>
        <SimpleGrid cols={2} verticalSpacing="sm">
          {INPUTS.map(([name, label, unit]) => (
            <TextInput
              key={name}
              label={label}
              inputMode="decimal"
              autoComplete="off"
              placeholder={placeholders[name]}
              rightSection={<Hint>{unit}</Hint>}
              rightSectionWidth={52}
              rightSectionPointerEvents="none"
              data-autofocus={name === 'target' || undefined}
              {...form.getInputProps(name)}
            />
          ))}
        </SimpleGrid>
        <FormButtons onCancel={onClose}>Try Rule</FormButtons>
      </form>
    </Modal>
  )
}
