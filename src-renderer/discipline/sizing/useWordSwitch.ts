import { useLocalStorage } from '@mantine/hooks'

/** Whether the companion speaks up, on this computer. Its window follows a change made in the main one. */
export const useWordSwitch = () =>
  useLocalStorage({ key: 'pipbook.word', defaultValue: true, getInitialValueInEffect: false })
