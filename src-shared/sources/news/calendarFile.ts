/** So much of a file's start shows whether it is a calendar. */
export const TELLING_LENGTH = 100

/** Whether a text begins with the headings of Forex Factory's calendar. */
export function isCalendarFile(text: string): boolean {
  return /^\W*title\W+country\W+date\W+time\W+impact\b/i.test(text.slice(0, TELLING_LENGTH))
}
