import { startPostgres } from './postgres.ts'

/** Vitest runs this once, if any test of the `server` project is to run. */
export default async function setup(project) {
  const { url, stop } = await startPostgres()
  project.provide('postgres', url)
  return stop
}
