// Gives a child process Electron's `process.parentPort`, which holds messages until there is a listener.
import { EventEmitter } from 'node:events'
import { pathToFileURL } from 'node:url'

process.parentPort = Object.assign(new EventEmitter(), { postMessage: (message) => process.send(message) })
const loaded = import(pathToFileURL(process.argv[2]).href)
process.on('message', (data) => loaded.then(() => process.parentPort.emit('message', { data })))
process.on('disconnect', () => process.exit(1))
