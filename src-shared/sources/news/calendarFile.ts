/** Whether a text begins with the headings of Forex Factory's calendar. */
export function isCalendarFile(text: string): boolean {
  return /^\W*title\W+country\W+date\W+time\W+impact\b/i.test(text.slice(0, 100))
}
