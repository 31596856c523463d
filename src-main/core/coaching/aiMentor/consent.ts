import { hash } from 'node:crypto'
import { z } from 'zod'
import { readValues } from '#shared/platform/records/read.ts'
import type { Context } from '../../platform/calls/handler.ts'
import type { OnlineContext } from '../../online/session/access.ts'

/** It is given by one trader for one server, so it comes along neither to another server nor in an imported journal. */
function fieldOf({ access, device }: Context & OnlineContext): string {
  const email = device.state.user?.email ?? ''
  return `agreed:${hash('sha256', `${access.server} ${email}`).slice(0, 16)}`
}

/** Where one device agreed while another withdrew, it is withdrawn. */
export function hasAgreed(context: Context & OnlineContext): boolean {
  const answers = readValues(
    [context.journal.records.get('settings', 'mentor')],
    fieldOf(context),
    z.boolean(),
  )
  return answers.length > 0 && answers.every(Boolean)
}

export function setConsent(context: Context & OnlineContext, agreed: boolean): void {
  context.journal.update('settings', 'mentor', { [fieldOf(context)]: agreed })
}
