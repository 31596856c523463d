import { Combobox, TextInput, useCombobox } from '@mantine/core'
import { IconSearch } from '@tabler/icons-react'
import { useEffect, useEffectEvent, type ReactNode } from 'react'

interface OptionListProps {
  label: string
  search: string
  onSearch(text: string): void
  onPick(value: string): void
  /** Changes when other options are offered. */
  offered: string
  takesFocus?: boolean
  children: ReactNode
}

/** An open list under a search box. Arrows move in it, and Enter picks. */
export function OptionList({
  label,
  search,
  onSearch,
  onPick,
  offered,
  takesFocus = true,
  children,
}: OptionListProps) {
  const store = useCombobox({ opened: true })
  const toFirst = useEffectEvent((_: string) => store.selectFirstOption())
  useEffect(() => void toFirst(offered), [offered])
  return (
    <Combobox store={store} onOptionSubmit={onPick}>
      <Combobox.EventsTarget withExpandedAttribute>
        <TextInput
          aria-label={label}
          placeholder={label}
          leftSection={<IconSearch size={16} />}
          maxLength={200}
          data-autofocus={takesFocus || undefined}
          value={search}
          onChange={({ target }) => onSearch(target.value)}
        />
      </Combobox.EventsTarget>
      <Combobox.Options aria-label={label} mah="min(300px, 32vh)" className="option-list">
        {children}
      </Combobox.Options>
    </Combobox>
  )
}
