// MetaApi's accounts: each is a terminal that it runs in the cloud, and bills for.
import { z } from 'zod'
import { REGION } from '../../config/brokers.ts'
import type { Context } from '../../context/context.ts'
import type { LinkRow } from '../../database/tables/brokers.ts'
import { MetaApiError, read, request } from './request.ts'

export const ACCOUNTS = '/users/current/accounts'

const idSchema = z.string().regex(/^[\w-]{1,100}$/)

const remoteSchema = z.object({
  _id: idSchema,
  state: z.string(),
  connectionStatus: z.string().optional(),
  // It becomes part of a host name that the token is sent to.
  region: z.string().regex(REGION),
})

export type RemoteAccount = z.infer<typeof remoteSchema>

const listSchema = z.array(z.object({ _id: idSchema, name: z.string().optional(), state: z.string() }))

const nameOf = (attempt: string) => `pipbook-${attempt}`
const urlOf = ({ config }: Context, path = '') => config.METAAPI_PROVISIONING_URL + ACCOUNTS + path

export function unlessMissing(error: unknown): undefined {
  if (error instanceof MetaApiError && error.status === 404) return undefined
  throw error
}

/** Gives its id, or else when to send the same request again. */
export async function createAccount(
  context: Context,
  { attempt, platform, login, server, slots }: LinkRow,
  password: string,
): Promise<{ id: string } | { retryAt: number | undefined }> {
  const { METAAPI_REGION: region, METAAPI_RELIABILITY: reliability } = context.config
  const answer = await request(context, {
    method: 'POST',
    url: urlOf(context),
    headers: { 'transaction-id': attempt },
    body: {
      name: nameOf(attempt),
      // Only this type says whether a password is the investor's.
      type: 'cloud-g2',
      magic: 0,
      platform,
      login,
      server,
      password,
      region,
      reliability,
      resourceSlots: slots,
    },
    takesPending: true,
    async findOutcome() {
      const [made] = await findAccounts(context, attempt)
      return made && { id: made._id }
    },
  })
  return answer.status === 202 ? { retryAt: answer.retryAt } : read(z.object({ id: idSchema }), answer)
}

/** The accounts that an attempt has made, although its answer may never have come. */
export async function findAccounts(context: Context, attempt: string): Promise<z.infer<typeof listSchema>> {
  const answer = await request(context, { method: 'GET', url: urlOf(context, `?query=${nameOf(attempt)}`) })
  return read(listSchema, answer).filter(({ name }) => name === nameOf(attempt))
}

export async function readAccount(context: Context, id: string): Promise<RemoteAccount | undefined> {
  const answer = await request(context, { method: 'GET', url: urlOf(context, `/${id}`) }).catch(unlessMissing)
  return answer && read(remoteSchema, answer)
}

/** It only schedules the change. */
export async function command(
  context: Context,
  id: string,
  name: 'deploy' | 'undeploy' | 'redeploy',
): Promise<void> {
  await request(context, { method: 'POST', url: urlOf(context, `/${id}/${name}`) }).catch(unlessMissing)
}

/** It applies after the next deployment. False where the account is gone. */
export async function changePassword(
  context: Context,
  id: string,
  { attempt, server }: LinkRow,
  password: string,
): Promise<boolean> {
  const body = { name: nameOf(attempt), server, magic: 0, password }
  const answer = await request(context, { method: 'PUT', url: urlOf(context, `/${id}`), body }).catch(
    unlessMissing,
  )
  return answer !== undefined
}

export async function deleteAccount(context: Context, id: string): Promise<void> {
  await request(context, { method: 'DELETE', url: urlOf(context, `/${id}`) }).catch(unlessMissing)
}
