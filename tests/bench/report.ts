import { execFileSync } from 'node:child_process'
import { join } from 'node:path'

/** Runs a script of this folder in a process of its own, and gives the JSON that it prints. */
export const runAlone = (script, ...args) =>
  JSON.parse(
    execFileSync(process.execPath, [join(import.meta.dirname, script), ...args], {
      encoding: 'utf8',
      timeout: 600_000,
    }),
  )

export async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

export const report = (work, result, goal, met) =>
  console.log(`${work.padEnd(36)}${result.padEnd(40)}${goal.padEnd(20)}${goal && (met ? 'met' : 'MISSED')}`)

export function reportRatio(work, time, baseline, goal) {
  const ms = (value) => `${value.toFixed(value < 10 ? 2 : 0)} ms`
  const result = `${ms(time)} / ${ms(baseline)} = ${(time / baseline).toFixed(2)}x`
  report(work, result, goal ? `at most ${goal}x` : '', time / baseline <= goal)
}
