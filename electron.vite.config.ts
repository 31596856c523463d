import { resolve } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'

const source = (path: string) => resolve(import.meta.dirname, path)

// Everything but the packages under "dependencies" (the native modules) is bundled.
export default defineConfig({
  main: {
    // fflate's Node build declares `require`, which electron-vite declares again.
    resolve: { alias: { fflate: 'fflate/browser' } },
    build: {
      target: 'node22',
      rolldownOptions: {
        input: {
          electron: source('src-main/electron/main.ts'),
          coreProcess: source('src-main/electron/coreProcess.ts'),
          importWorker: source('src-main/core/sources/importing/worker.ts'),
          cli: source('src-main/cli/main.ts'),
        },
        output: {
          format: 'es',
          entryFileNames: '[name].js',
          // Installers leave out the command line's files, which they know by name.
          chunkFileNames: ({ moduleIds }) =>
            moduleIds.some((id) => /src-main[\\/]cli[\\/]/.test(id)) ? 'cli-[hash].js' : 'shared-[hash].js',
        },
      },
    },
  },
  preload: {
    build: {
      externalizeDeps: false,
      rolldownOptions: {
        input: source('src-preload/bridge.ts'),
        output: { format: 'cjs', entryFileNames: 'bridge.cjs' },
      },
    },
  },
  renderer: {
    root: source('src-renderer'),
    plugins: [
      react(),
      // electron-vite defaults to relative addresses, which break under a nested route.
      { name: 'absolute-base', enforce: 'post', config: () => ({ base: '/' }) },
    ],
    build: {
      minify: true,
      // The screens load from the same disk, not over a network.
      chunkSizeWarningLimit: 1000,
      // The content security policy allows no data: fonts.
      assetsInlineLimit: 0,
      rolldownOptions: { input: source('src-renderer/index.html') },
    },
  },
})
