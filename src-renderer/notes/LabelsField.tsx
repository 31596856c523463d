import { TagsInput, type TagsInputProps } from '@mantine/core'
import { LONGEST_LABEL } from '../../src-shared/notes/fields.ts'
import { sameLabel } from '../../src-shared/words.ts'

interface LabelsFieldProps extends Omit<TagsInputProps, 'data' | 'onChange'> {
  offered: string[]
  onChange(labels: string[]): void
}

/** Tags or mistakes. One that is already in use keeps its spelling, so that "News" and "news" stay one. */
export function LabelsField({ offered, value = [], onChange, ...input }: LabelsFieldProps) {
  const spelled = (label: string) =>
    value.includes(label)
      ? label
      : (offered.find((one) => sameLabel(one, label)) ?? label.slice(0, LONGEST_LABEL))
  return (
    <TagsInput
      data={[...new Set(offered.map(spelled))]}
      limit={30}
      maxLength={LONGEST_LABEL}
      value={value}
      onChange={(labels) => onChange(labels.map(spelled))}
      {...input}
    />
  )
}
