// The dark colours are for screens only, so that paper stays white.
export const STYLE = `
:root {
  color-scheme: light; --page: #fff; --panel: #f5f6f8; --line: #dde1e7; --text: #1b2230; --quiet: #596274;
  --red: #b3182b; --orange: #b4480b; --amber: #856100; --blue: #2361b0; --green: #17703c; --notice: #fff8e6;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    color-scheme: dark; --page: #13161c; --panel: #1c212a; --line: #303744; --text: #e5e8ee; --quiet: #9ca6b8;
    --red: #ff7b87; --orange: #ffa061; --amber: #e6c14f; --blue: #7fb4f7; --green: #66cf8f; --notice: #2a2412;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 62rem; margin: 0 auto; padding: 2.5rem 1.5rem; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
}
h1, h3, p, dl, dd, ul { margin: 0; padding: 0; }
h1 { font-size: 2rem; line-height: 1.25; }
h2 { margin: 2.5rem 0 .75rem; font-size: 1.3rem; }
h3 { font-size: 1.05rem; }
a { color: var(--blue); }
code { display: block; color: var(--quiet); font: .78rem/1.5 ui-monospace, monospace; }
footer { margin-top: 3rem; }
.quiet, footer, th { color: var(--quiet); font-size: .85rem; }
.kicker { color: var(--blue); font-size: .8rem; font-weight: 600; letter-spacing: .08em; text-transform: uppercase; }
.critical, .failed { --tone: var(--red); }
.high { --tone: var(--orange); }
.chart .high { fill: #ec7a2c; }
.chart .medium { fill: #e3b52f; }
.medium, .error, .not_checked { --tone: var(--amber); }
.low, .manual, .indicative { --tone: var(--blue); }
.passed { --tone: var(--green); }
.badge {
  display: inline-block; padding: 0 .55em; border: 1px solid; border-radius: 1em; color: var(--tone, var(--quiet));
  font-size: .75rem; font-weight: 600; white-space: nowrap; vertical-align: .1em;
}
.badge::first-letter, .chart dt::first-letter { text-transform: uppercase; }
.figures { display: grid; grid-template-columns: 1.6fr repeat(4, 1fr); gap: .75rem; margin: 1.5rem 0 1rem; }
.figures div { padding: .8rem 1rem; border-radius: 8px; background: var(--panel); }
.figure { color: var(--tone, inherit); font-size: 1.9rem; font-weight: 700; line-height: 1.2; }
.caveats { padding: 1rem 1.25rem; border: 1px solid var(--amber); border-radius: 8px; background: var(--notice); }
.caveats h2 { margin: 0; font-size: 1.05rem; }
.caveats dl { display: grid; grid-template-columns: 12rem 1fr; gap: .3rem 1rem; margin: .5rem 0; }
.caveats dt { font-weight: 600; }
.caveats dd { white-space: pre-line; }
.chart { display: grid; grid-template-columns: max-content max-content 1fr; gap: .4rem 1rem; align-items: center; }
.chart dd { font-weight: 600; text-align: right; }
.chart svg { display: block; width: 100%; height: 1.1rem; fill: var(--tone, var(--quiet)); }
.columns { display: block; width: 100%; fill: var(--blue); }
.columns line { stroke: var(--line); }
.columns text { fill: var(--quiet); font-size: 13px; }
article { margin-bottom: 1rem; padding: 1rem 1.25rem .5rem; border: 1px solid var(--line); border-radius: 8px; }
article > p { margin: .25rem 0 .6rem; }
.fix { padding: .5rem .75rem; border-radius: 6px; background: var(--panel); }
li { display: grid; grid-template-columns: 1fr 1fr; gap: .2rem 1.5rem; padding: .55rem 0; font-size: .9rem; }
li + li, td { border-top: 1px solid var(--line); }
li > div { overflow: hidden; }
table { width: 100%; border-collapse: collapse; font-size: .9rem; }
th, td { padding: .4rem 1rem .4rem 0; text-align: left; vertical-align: top; }
th { white-space: nowrap; }
th:last-child, td:last-child { padding-right: 0; text-align: right; white-space: nowrap; }
td span.quiet { display: block; }
li p { margin-top: .3rem; }
.requirements td:first-child { width: 1%; white-space: nowrap; }
@media screen and (max-width: 44rem) {
  body { padding: 1.5rem 1rem; }
  article, .caveats { padding-inline: .8rem; }
  .figures { grid-template-columns: 1fr 1fr; }
  .figures div:first-child { grid-column: span 2; }
  li, .caveats dl { grid-template-columns: 1fr; }
}
@media print {
  :root { font-size: 12px; }
  body { max-width: none; padding: 0; font-size: 1rem; }
  h2, h3, article > p { break-after: avoid; }
  li, tr, .chart, .columns, .figures { break-inside: avoid; }
  .figures div { border: 1px solid var(--line); }
  details::details-content { content-visibility: visible; }
}
`;
