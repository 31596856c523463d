import { build, type Plugin } from 'vite'

/**
 * Bundles the import worker by itself, beside the hosts. Built with them, it would start from a score of small files
 * that they share, and a thread's start is part of every import that finds none waiting.
 */
export function workerBundle(entry: string): Plugin {
  return {
    name: 'import-worker',
    async buildStart() {
      const built = await build({
        configFile: false,
        logLevel: 'warn',
        ssr: { noExternal: true },
        build: {
          ssr: entry,
          write: false,
          target: 'node22',
          rolldownOptions: {
            preserveEntrySignatures: 'allow-extension',
            output: {
              format: 'cjs',
              entryFileNames: 'importWorker.cjs',
              chunkFileNames: 'reader-[hash].cjs',
            },
          },
        },
      })
      for (const chunk of 'output' in built ? built.output : []) {
        if (chunk.type !== 'chunk') continue
        this.emitFile({ type: 'asset', fileName: chunk.fileName, source: chunk.code })
        for (const id of chunk.moduleIds) if (!id.startsWith('\0')) this.addWatchFile(id)
      }
    },
  }
}
