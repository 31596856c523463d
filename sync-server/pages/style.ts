export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --line: #ced4da; --text: #1a1d23; --dim: #5c6470;
  --accent: #4263eb; --met: #1f7a3d; --unmet: #c92a2a;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #14161b; --card: #1d2027; --line: #3d434f; --text: #e6e8ec; --dim: #a0a7b4;
    --accent: #849bfc; --met: #69db7c; --unmet: #ff8787;
  }
}
* { box-sizing: border-box }
[hidden] { display: none }
body {
  display: grid; place-items: center; min-height: 100vh; margin: 0; padding: 16px;
  background: var(--page); color: var(--text); font: 15px/1.5 Inter, system-ui, sans-serif;
}
main {
  width: min(100%, 420px); padding: 32px;
  background: var(--card); border: 1px solid var(--line); border-radius: 12px;
}
h1 { margin: 0 0 4px; font-size: 22px; outline: none }
p { margin: 0; color: var(--dim); overflow-wrap: anywhere }
p + p:not(.error) { margin-top: 8px }
a { color: var(--accent) }
.brand { margin-bottom: 16px; color: var(--accent); font-weight: 700 }
label { display: block; margin: 18px 0 4px; font-weight: 500 }
.field { position: relative }
input, button { border-radius: 6px; font: inherit }
input { width: 100%; padding: 8px 60px 8px 12px; background: none; border: 1px solid var(--line); color: inherit }
input[aria-invalid='true'] { border-color: var(--unmet) }
:is(input, button):focus-visible { outline: 2px solid var(--accent); outline-offset: 1px }
button { border: 0; cursor: pointer }
button:disabled { opacity: 0.6 }
.field button { position: absolute; inset: 4px 4px 4px auto; padding: 0 8px; background: none; color: var(--accent) }
[type='submit'] { width: 100%; margin-top: 20px; padding: 10px; background: #4263eb; color: #fff; font-weight: 600 }
ul { margin: 8px 0 0; padding: 0; font-size: 14px; list-style: none }
li { color: var(--dim) }
.typed li:not(.met) { color: var(--unmet) }
li::before { content: '○' / 'Not met: '; display: inline-block; width: 20px }
.typed li:not(.met)::before { content: '✕' / 'Not met: ' }
li.met { color: var(--met) }
li.met::before { content: '✓' / 'Met: ' }
.error { color: var(--unmet); font-size: 14px }
`
