import { Menu, type MenuItemConstructorOptions as Item, type WebContents } from 'electron'

/** Electron shows no menu on a right-click, not even in a text box. */
export function addContextMenu(contents: WebContents): void {
  contents.on('context-menu', (_, { isEditable, selectionText, dictionarySuggestions }) => {
    if (!isEditable && !selectionText) return
    const spellings = dictionarySuggestions.map((word): Item => ({
      label: word,
      click: () => contents.replaceMisspelling(word),
    }))
    const edits: Item[] = isEditable
      ? [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }]
      : [{ role: 'copy' }]
    Menu.buildFromTemplate([...spellings, ...edits]).popup()
  })
}
