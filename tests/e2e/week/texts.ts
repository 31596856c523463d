// Each text is a spreadsheet formula, markup that would break the page's CSP, quotes and right-to-left script.
const awkward = (label) => `=A1&"<img src=x onerror=f()>" '${label}' שלום`

export const TEXTS = {
  account: awkward('account'),
  file: `${awkward('file')}.html`,
  brokerComment: awkward('broker'),
  setup: awkward('setup'),
  rule: awkward('rule'),
  dayPlan: awkward('plan'),
  reason: awkward('reason'),
  note: awkward('note'),
  tag: awkward('tag'),
  reflection: awkward('reflection'),
  weekReview: awkward('week'),
  atDesk: awkward('desk'),
  onLaptop: awkward('laptop'),
  question: awkward('question'),
  answer: awkward('answer'),
  mentorComment: awkward('mentor'),
  reply: awkward('reply'),
}

/** As a screen shows a right-to-left name, between marks that keep it from reordering the words around it. */
export const isolated = (name) => `\u2068${name}\u2069`

// A handle takes only letters, numbers, spaces and _ . -
export const TRADER = { handle: 'سوق_1.a-b', email: 'trader@example.com', password: 'Correct1horse' }
export const MENTOR = { handle: 'מורה 2', email: 'mentor@example.com', password: 'Battery2staple' }
