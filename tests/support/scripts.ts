import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { projectRoot } from './folders.ts'

const built = (path) => readFileSync(join(projectRoot, 'out', 'renderer', path))

/** The page names its entry and all that the entry imports. Anything else loads when a screen asks for it. */
export const firstScreenScripts = () => String(built('index.html')).match(/\/assets\/[^"]+\.js/g)

export const gzippedSize = (paths) => paths.reduce((size, path) => size + gzipSync(built(path)).length, 0)
