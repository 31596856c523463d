// The pages that the server hosts work without the app, and load nothing but themselves.
import { createHash } from 'node:crypto'
import type { FastifyReply } from 'fastify'
import { STYLE } from './style.ts'

/** Fixed text: nothing from a request is ever put into a page. */
export interface Page {
  title: string
  body: string
  script: string
}

/** What the script of every page can call. */
const COMMON = `
const find = (selector) => document.querySelector(selector)

function send(method, path, body, headers) {
  return fetch(path, { method, headers: { ...headers, 'content-type': 'application/json' }, body: JSON.stringify(body) })
}

function turn(from, to) {
  find(from).hidden = true
  find(to).hidden = false
  find(to + ' h1').focus()
}
`

const allowed = (source: string) => `'sha256-${createHash('sha256').update(source).digest('base64')}'`

export function sendPage(reply: FastifyReply, { title, body, ...page }: Page): FastifyReply {
  const script = COMMON + page.script
  const policy = [
    "default-src 'none'",
    `script-src ${allowed(script)}`,
    `style-src ${allowed(STYLE)}`,
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ]
  return reply
    .type('text/html; charset=utf-8')
    .headers({ 'content-security-policy': policy.join('; '), 'referrer-policy': 'no-referrer' })
    .send(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${title} · Pipbook</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<p class="brand">Pipbook</p>
${body}
<noscript><p class="error">This page needs JavaScript.</p></noscript>
</main>
<script type="module">${script}</script>
</body>
</html>`)
}
