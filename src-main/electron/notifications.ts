import { BrowserWindow, Notification } from 'electron'

const KEPT = 50
/** One that is collected no longer hears its click, which can come long after from the system's list. */
const shown: Notification[] = []

/** A window that has the focus shows the news itself. */
export function notifyIfAway({ title, body }: { title: string; body: string }, onClick: () => void): void {
  if (BrowserWindow.getFocusedWindow() || !Notification.isSupported()) return
  const notification = new Notification({ title, body })
  notification.on('click', onClick)
  notification.show()
  if (shown.push(notification) > KEPT) shown.shift()
}
