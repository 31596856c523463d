import { Popover, type PopoverProps } from '@mantine/core'

/** It holds controls, so it takes the focus and gives it back. */
export function PickerPopover(popover: PopoverProps) {
  return <Popover position="bottom-start" shadow="md" trapFocus returnFocus {...popover} />
}
