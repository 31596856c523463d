// Installs the package outside the checkout and uses it, on the Node that npm was started with.
// It installs from a tarball, or with --git from a git URL. It needs the registry, so it is no part of `npm test`.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { projectRoot, temporaryFolder } from '../support/folders.ts'
import { history, position } from '../support/history.ts'
import { mt5Html } from '../support/mt5Report.ts'

const { npm_node_execpath: node, npm_execpath: npm, PATH, ...inherited } = process.env
const folder = temporaryFolder()
const env = {
  ...Object.fromEntries(Object.entries(inherited).filter(([name]) => !/^(npm_|INIT_CWD)/.test(name))),
  PATH: [dirname(node), ...PATH.split(delimiter).filter((place) => !place.startsWith(projectRoot))].join(
    delimiter,
  ),
  XDG_CACHE_HOME: join(folder.path, 'cache'),
  PIPBOOK_DATA: join(folder.path, 'data'),
  PIPBOOK_KEYCHAIN: 'off',
  PIPBOOK_SERVER: 'http://127.0.0.1:0',
}
const options = {
  cwd: folder.path,
  env,
  stdio: ['ignore', 'pipe', 'inherit'],
  timeout: 600_000,
  encoding: 'utf8',
}
const run = (program, args, more) => execFileSync(program, args, { ...options, ...more })
const pipbook = join(folder.path, 'bin', 'pipbook')

function source() {
  if (process.argv.includes('--git')) return `git+${pathToFileURL(projectRoot)}`
  run(node, [npm, 'pack', '--silent', '--pack-destination', folder.path], { cwd: projectRoot })
  return join(
    folder.path,
    readdirSync(folder.path).find((name) => name.endsWith('.tgz')),
  )
}

/** Starts a command that stays up, and asks the address that it prints for `path`. */
async function askRunning(args, path) {
  const child = spawn(pipbook, args, options)
  const exited = once(child, 'exit')
  try {
    const [line] = await Promise.race([once(child.stdout, 'data'), exited])
    const response = await fetch(/http:\/\/[\d.:]+/.exec(line)[0] + path)
    assert.equal(response.status, 200)
    return await response.text()
  } finally {
    child.kill()
    await exited
  }
}

try {
  run(node, [npm, 'install', '--global', '--prefix', folder.path, '--loglevel=error', '--no-audit', source()])
  writeFileSync(
    join(folder.path, 'report.html'),
    mt5Html(history({ positions: [position(10), position(20)] })),
  )
  assert.equal(JSON.parse(run(pipbook, ['import', 'report.html', '--json'])).imported, 2)
  assert.equal(JSON.parse(run(pipbook, ['stats', '--json'])).accounts[0].netPnl, 1000)
  assert.match(
    await askRunning(['--browser', '--no-launch', '--port', '0'], '/'),
    /<script [^>]*src="\/assets\//,
  )
  assert.match(await askRunning(['serve', '--port', '0'], '/health'), /pipbook/)
  console.log(
    `The installed package opens, imports and serves, from Node ${run(node, ['--version']).trim()}.`,
  )
} finally {
  folder.remove()
}
