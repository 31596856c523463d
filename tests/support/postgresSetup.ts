import { getConstructionPlans } from 'pg-boss'
import { askPostgres, createDatabase, startPostgres } from './postgres.ts'

/** Vitest runs this once, if any test of the `server` project is to run. */
export default async function setup(project) {
  const { url, stop } = await startPostgres()
  project.provide('postgres', url)
  // Copying pg-boss's schema is quicker than having each test's server make it.
  const template = await createDatabase(url)
  await askPostgres(template.url, getConstructionPlans('pgboss'))
  project.provide('postgresTemplate', template.url)
  return stop
}
