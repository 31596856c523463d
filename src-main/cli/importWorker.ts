/** Bundled, this module lies in out/main beside the worker. */
export const importWorker = new URL(/* @vite-ignore */ './importWorker.cjs', import.meta.url)
