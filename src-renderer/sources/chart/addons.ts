import { createContext, type ReactNode } from 'react'

/** What other features add to every chart. `app/` supplies it, since they are in higher areas. */
export const AddonsContext = createContext<ReactNode>(null)
