export const PROGRAMMES_PATH = '/accounts/prop'
export const LEDGER_PATH = '/accounts/ledger'
