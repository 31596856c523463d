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
import { listAccounts, requireAccount } from '../../journal/accounts/accounts.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import type { Context, Handlers } from '../../platform/calls/handler.ts'
import { activityNow, sizingInputsOf } from '../limits/statuses.ts'
import { rulesOf, writeLimits } from '../limits/storedRules.ts'
import { listEntries } from './ledger.ts'
import { applyPhase, checkFits, checkLink, newAccountFields, refusal } from './linking.ts'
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
    context.journal.db.snapshot(() =>
      listProgrammes(context.journal).map((one) => ({ ...one, nextPayout: nextPayoutOf(context, one) })),
    ),

  'programmes.save'({ id: known, terms, fee }, { journal, ports, undo }) {
    const { records } = journal
    const id = known ?? ports.randomId()
    const done = undo.write(journal, ports.randomId(), (writer) => {
      const was = known === undefined ? undefined : requireProgramme(journal, known)
      if (was?.logins.some(({ phase }) => phase >= terms.phases.length))
        throw refusal('A phase that has a login cannot be removed.')
      const touched = [records.get('programme', id)]
      writer.set(records.get('programme', id), { terms, begunAt: was ? undefined : ports.now() })
      if (fee) {
        const record = records.get('ledger', ports.randomId())
        writer.set(record, { entry: { ...fee, programme: id } })
        touched.push(record)
      }
      const { account, phase = 0 } = (was && runningLogin(was)) ?? {}
      // Only a change is passed on, so that limits edited on the account outlast a renaming.
      const bearing = ({ size, currency, phases }: typeof terms) =>
        JSON.stringify([size, currency, phases[phase]])
      if (was && account && bearing(was) !== bearing(terms)) {
        checkFits(journal, requireAccount(journal, account), terms)
        touched.push(records.get('account', account), ...applyPhase(journal, writer, account, terms, phase))
      }
      return touched
    })
    return { ...done, id }
  },

  'programmes.remove': ({ id }, { journal, ports, undo }) =>
    undo.write(journal, ports.randomId(), (writer) => {
      const { logins } = requireProgramme(journal, id)
      const record = journal.records.get('programme', id)
      writer.set(record, { terms: null })
      return [record, ...logins.flatMap((login) => writeLimits(journal, writer, login.id, { ended: null }))]
    }),

  'programmes.link': ({ id, phase, account: chosen }, { journal, ports, undo }) =>
    undo.write(journal, ports.randomId(), (writer) => {
      const programme = requireProgramme(journal, id)
      const account = chosen ?? manualId(ports.randomId())
      if (!chosen)
        writer.set(journal.records.get('account', account), newAccountFields(journal, programme, phase))
      checkLink(journal, programme, requireAccount(journal, account))
      const touched = [journal.records.get('programme', id), journal.records.get('account', account)] as const
      const last = programme.logins.at(-1)
      const limits = applyPhase(journal, writer, account, programme, phase, last && rulesOf(journal, last.id))
      writer.set(touched[0], { [LOGIN_PREFIX + account]: { phase, at: nextLinkAt(touched[0], ports.now()) } })
      return [...touched, ...limits]
    }),

  'programmes.unlink': ({ id, login }, { journal, ports, undo }) =>
    undo.write(journal, ports.randomId(), (writer) => {
      if (!requireProgramme(journal, id).logins.some((one) => one.id === login))
        throw refusal('That login is not in this programme.')
      const record = journal.records.get('programme', id)
      writer.set(record, { [LOGIN_PREFIX + login]: null })
      return [record, ...writeLimits(journal, writer, login, { ended: null })]
    }),

  'programmes.end'({ id, login: loginId, outcome }, context) {
    const { journal, ports, undo } = context
    const programme = requireProgramme(journal, id)
    const login = programme.logins.find((one) => one.id === loginId)
    if (!login) throw refusal('That login is not in this programme.')
    if (outcome === 'passed' && isFundedPhase(programme, login.phase))
      throw refusal('A funded account has no target to pass.')
    if (!outcome && login !== programme.logins.at(-1)) throw refusal('Unlink the later logins first.')
    const ended = outcome && { outcome, day: endDayOf(context, login) }
    return undo.write(journal, ports.randomId(), (writer) =>
      writeLimits(journal, writer, login.id, { ended }),
    )
  },

  'programmes.chance': ({ account }, { journal, ports }) =>
    journal.db.snapshot(() => {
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
    }),
}
