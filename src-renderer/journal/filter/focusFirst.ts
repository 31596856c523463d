/** A ref that focuses the marked box inside. A popover's own focus comes too late for the first letters typed. */
export function focusFirst(element: HTMLElement | null): void {
  element?.querySelector<HTMLElement>('[data-autofocus]')?.focus({ preventScroll: true })
}
