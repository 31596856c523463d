import { createTheme, type CSSVariablesResolver } from '@mantine/core'

export const theme = createTheme({
  primaryColor: 'indigo',
  primaryShade: { light: 7, dark: 7 },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  headings: {
    fontWeight: '650',
    sizes: { h1: { fontSize: '1.5rem' }, h2: { fontSize: '1rem' }, h3: { fontSize: '0.875rem' } },
  },
  colors: {
    // prettier-ignore
    dark: ['#e2e5ec', '#bcc2cf', '#98a0b3', '#6c7488', '#343b4b', '#2a303e', '#222733', '#1a1e28', '#12151c', '#0d0f14'],
  },
  components: {
    Paper: { defaultProps: { radius: 'md' } },
    Tooltip: {
      defaultProps: {
        offset: 4,
        multiline: true,
        maw: 300,
        openDelay: 250,
        events: { hover: true, focus: true, touch: false },
      },
    },
    Modal: {
      defaultProps: {
        closeOnClickOutside: false,
        closeButtonProps: { 'aria-label': 'Close dialog' },
        transitionProps: { duration: 100 },
      },
      styles: { title: { fontWeight: 650 } },
    },
    Select: {
      defaultProps: { allowDeselect: false, selectFirstOptionOnChange: true, checkIconPosition: 'right' },
    },
    InputWrapper: { defaultProps: { inputWrapperOrder: ['label', 'input', 'description', 'error'] } },
  },
})

export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--page': '#f5f6f9',
    '--gain': '#0b7a4b',
    '--loss': '#c92a2a',
    '--caution': '#9a5b00',
    '--accent': '#4263eb',
    '--line': '#e3e6ec',
    '--mantine-color-dimmed': '#636b7b',
    '--mantine-color-error': '#c92a2a',
  },
  dark: {
    '--page': '#12151c',
    '--gain': '#4cd094',
    '--loss': '#ff8787',
    '--caution': '#ffc96b',
    '--accent': '#849bfc',
    '--line': '#2a303e',
    '--mantine-color-error': '#ff8787',
    '--mantine-color-anchor': '#91a7ff',
  },
})
