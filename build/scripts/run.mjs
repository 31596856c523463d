// The way in for every npm script. It must run on Node 20 with nothing installed.
import { continueOnModernNode, linkModernNode } from './modernNode.mjs'
import { ensurePackages } from './packages.mjs'

const [task = '', ...args] = process.argv.slice(2)

ensurePackages()
linkModernNode()
await continueOnModernNode()
const { runTask } = await import('./tasks.ts')
await runTask(task, args)
