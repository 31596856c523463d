// Gives a child process Electron's `process.parentPort`, which holds messages until there is a listener.
import { EventEmitter } from 'node:events'
import { registerHooks } from 'node:module'
import { pathToFileURL } from 'node:url'

// Of Electron's module, a utility process has `net`.
const electron = { url: 'data:text/javascript,export const net = { fetch }', shortCircuit: true }
registerHooks({ resolve: (name, context, next) => (name === 'electron' ? electron : next(name, context)) })

process.parentPort = Object.assign(new EventEmitter(), { postMessage: (message) => process.send(message) })
const loaded = import(pathToFileURL(process.argv[2]).href)
process.on('message', (data) => loaded.then(() => process.parentPort.emit('message', { data })))
process.on('disconnect', () => process.exit(1))
