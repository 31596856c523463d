#!/usr/bin/env node
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { continueOnModernNode } from './modernNode.mjs'
import { root, say } from './processes.mjs'

const program = join(root, 'out', 'main', 'cli.js')
if (!existsSync(program)) {
  say('Pipbook is not built yet. Run "npm run build" first.')
  process.exit(1)
}
await continueOnModernNode()

// npm runs scripts from the project's root, but file names are meant from where the command was typed.
if (process.env.npm_lifecycle_event === 'pipbook' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD)
await import(pathToFileURL(program).href)
