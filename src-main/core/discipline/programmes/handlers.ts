import { dayCounter, firstOpening, tradingDays } from '#shared/discipline/limits/tradingDays.ts'
import { chanceOf, isRacing } from '#shared/discipline/programmes/chance.ts'
import {
  isFundedPhase,
  runningLogin,
  type Login,
  type Programme,
} from '#shared/discipline/programmes/programme.ts'
import { manualId } from '#shared/platform/records/ids.ts'
import { addDays, dayOf, type Day } from '#shared/platform/time/days.ts'
import { eraseIfUnused, listAccounts, requireAccount } from '../../journal/accounts/accounts.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import type { Context, Handlers } from '../../platform/calls/handler.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { activityNow, sizingInputsOf } from '../limits/statuses.ts'
import { rulesOf, writeLimits } from '../limits/storedRules.ts'
import { listEntries } from './ledger.ts'
import { applyPhase, checkFits, checkLink, lacksBalance, newAccountFields, refusal } from './linking.ts'
import { listProgrammes, LOGIN_PREFIX, nextLinkAt, programmeOf, requireProgramme } from './programmes.ts'

function nextPayoutOf(context: Context, programme: Programme): Day | undefined {
  const { journal, ports } = context
  const { account, phase = 0 } = runningLogin(programme) ?? {}
  if (!account || !programme.payoutDays || !isFundedPhase(programme, phase)) return undefined
  const first = firstOpening(activityNow(journal, requireAccount(journal, account), ports.now()))
  if (first === Infinity) return undefined
  const began = dayOf(readSettings(context).zone, first)
  const paid = listEntries(journal, [programme]).find(
    (one) => one.kind === 'payout' && one.programme === programme.id,
  )
  return addDays(paid && paid.day > began ? paid.day : began, programme.payoutDays)
}

/** The day of the breach, or else of the last closing. */
function endDayOf(context: Context, { account: id }: Login): Day {
  const { journal, ports } = context
  const [now, account] = [ports.now(), id === undefined ? undefined : requireAccount(journal, id)]
  const halt = account && sizingInputsOf(journal, account, now).status?.halt
  const closings = account ? activityNow(journal, account, now).closings.at : []
  return halt?.day ?? dayOf(readSettings(context).zone, closings[closings.length - 1] ?? now)
}

export const programmeHandlers: Handlers<'programmes'> = {
  'programmes.list': (_, context) =>
    listProgrammes(context.journal).map((one) => ({ ...one, nextPayout: nextPayoutOf(context, one) })),

  'programmes.save'({ id: known, terms, fee }, { journal, ports, undo }) {
    const id = known ?? ports.randomId()
    const done = undo.write(journal, (writer) => {
      const was = known === undefined ? undefined : requireProgramme(journal, known)
      if (was?.logins.some(({ phase }) => phase >= terms.phases.length))
        throw refusal('A phase that has a login cannot be removed.')
      writer.update('programme', id, { terms, begunAt: was ? undefined : ports.now() })
      if (fee) writer.update('ledger', ports.randomId(), { entry: { ...fee, programme: id } })
      const { account, phase = 0 } = (was && runningLogin(was)) ?? {}
      // Only a change is passed on, so that limits edited on the account outlast a renaming.
      const bearing = ({ size, currency, phases }: typeof terms) =>
        JSON.stringify([size, currency, phases[phase]])
      if (was && account && bearing(was) !== bearing(terms)) {
        checkFits(journal, requireAccount(journal, account), terms)
        applyPhase(journal, writer, account, terms, phase)
      }
    })
    return { ...done, id }
  },

  'programmes.remove': ({ id }, { journal, undo }) =>
    undo.write(journal, (writer) => {
      const { logins } = requireProgramme(journal, id)
      writer.update('programme', id, { terms: null })
      for (const login of logins) writeLimits(journal, writer, login.id, { ended: null })
    }),

  'programmes.link'({ id, phase, account: chosen }, { journal, ports, undo }) {
    const account = chosen ?? manualId(ports.randomId())
    function link(writer: Writer): void {
      const programme = requireProgramme(journal, id)
      if (!chosen) writer.update('account', account, newAccountFields(journal, programme, phase))
      const login = requireAccount(journal, account)
      checkLink(journal, programme, login)
      const record = journal.records.get('programme', id)
      if (lacksBalance(journal, login)) writer.update('account', account, { startingBalance: programme.size })
      const last = programme.logins.at(-1)
      applyPhase(journal, writer, account, programme, phase, last && rulesOf(journal, last.id))
      writer.set(record, { [LOGIN_PREFIX + account]: { phase, at: nextLinkAt(record, ports.now()) } })
    }
    return undo.write(journal, link, chosen ? undefined : (writer) => eraseIfUnused(journal, writer, account))
  },

  'programmes.unlink': ({ id, login }, { journal, undo }) =>
    undo.write(journal, (writer) => {
      if (!requireProgramme(journal, id).logins.some((one) => one.id === login))
        throw refusal('That login is not in this programme.')
      writer.update('programme', id, { [LOGIN_PREFIX + login]: null })
      writeLimits(journal, writer, login, { ended: null })
    }),

  'programmes.end'({ id, login: loginId, outcome }, context) {
    const { journal, undo } = context
    const programme = requireProgramme(journal, id)
    const login = programme.logins.find((one) => one.id === loginId)
    if (!login) throw refusal('That login is not in this programme.')
    if (outcome === 'passed' && isFundedPhase(programme, login.phase))
      throw refusal('A funded account has no target to pass.')
    if (!outcome && login !== programme.logins.at(-1)) throw refusal('Unlink the later logins first.')
    const ended = outcome && { outcome, day: endDayOf(context, login) }
    return undo.write(journal, (writer) => writeLimits(journal, writer, login.id, { ended }))
  },

  'programmes.chance'({ account }, { journal, ports }) {
    const now = ports.now()
    const { status } = sizingInputsOf(journal, requireAccount(journal, account), now)
    if (!status || !isRacing(status)) return null
    const { reset } = status.rules
    const today = dayCounter(reset)(now)
    const logins = programmeOf(listProgrammes(journal), account)?.logins ?? []
    const days = listAccounts(journal)
      .filter(({ id }) => id === account || logins.some((login) => login.account === id))
      .flatMap((one) => tradingDays({ ...activityNow(journal, one, now), cash: [] }, reset, today).all)
      .filter(({ day, result, lowest }) => day < today && (result !== '0' || lowest !== '0'))
    return chanceOf(
      status,
      days.sort((a, b) => a.day - b.day),
    )
  },
}
