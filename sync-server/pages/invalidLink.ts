import type { Page } from './page.ts'

const body = `<form novalidate>
  <h1>Invalid reset link</h1>
  <p>A link works once, and for one hour. Enter your email to get a new one.</p>
  <label for="email">Email</label>
  <input id="email" type="email" autocomplete="email" aria-describedby="failure">
  <p id="failure" class="error" role="alert"></p>
  <button type="submit">Send Reset Link</button>
</form>
<section hidden>
  <h1 tabindex="-1">Check Your Email</h1>
  <p>If <strong></strong> has an account, a link is on its way. Check your spam folder too.</p>
</section>`

const script = `
const [email, failure, submit] = ['#email', '#failure', '[type=submit]'].map(find)

async function recover() {
  const response = await send('POST', 'auth/recover', { email: email.value })
  if (!response.ok) return (failure.textContent = (await response.json()).message)
  find('strong').textContent = email.value
  turn('form', 'section')
}

email.addEventListener('input', () => (failure.textContent = ''))
find('form').addEventListener('submit', async (event) => {
  event.preventDefault()
  submit.disabled = true
  await recover().catch(() => (failure.textContent = 'Failed to send reset email'))
  submit.disabled = false
})
`

export const invalidLinkPage: Page = { title: 'Invalid reset link', body, script }
