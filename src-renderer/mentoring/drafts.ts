import { draftsNamed, useDraft } from '../ui/useDraft.ts'

const PREFIX = 'comment.'

/** A half-typed comment or remark. The component that uses it needs a key, since its name must not change. */
export function useTextDraft(mentorship: string, about: { kind: string; id: string }) {
  return useDraft(`${PREFIX}${mentorship}.${about.kind}.${about.id}`, () => ({ text: '' }))
}

/** What was half typed in mentorships that are over, and so has no box to show in. */
export function strandedDrafts(isLiving: (mentorship: string) => boolean) {
  return draftsNamed<{ text: string }>(PREFIX).flatMap(({ name, draft: { text }, discard }) =>
    text?.trim() && !isLiving(name.split('.')[1] ?? '') ? [{ name, text, discard }] : [],
  )
}
