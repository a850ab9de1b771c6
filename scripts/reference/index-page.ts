import { VERSION } from '../../platform/package.ts';
import type { Document } from '../generate/document.ts';

const STYLE = `
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
  body { max-width: 60rem; margin: 3rem auto; padding: 0 1rem; }
  ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr)); gap: 1rem; padding: 0; }
  li { display: grid; grid-template-rows: auto 1fr auto; padding: 1rem; border: 1px solid #8885; border-radius: 8px; }
  h2 { margin: 0; font-size: 1.15rem; }
  li p { margin: 0.5rem 0; }
`;

export function indexPage(documents: Map<string, Document>): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Merlon API reference</title>
<style>${STYLE}</style>
<main>
<h1>Merlon API reference</h1>
<p>Version ${VERSION}. All services share one address. Send a login's token or an API key as
<code>Authorization: Bearer …</code>. <a href="openapi.json">openapi.json</a> describes them all.</p>
<ul>
${[...documents].map(([service, document]) => card(service, document)).join('\n')}
</ul>
</main>
</html>
`;
}

function card(service: string, { info, paths }: Document): string {
  const count = Object.values(paths).flatMap(Object.keys).length;
  return `<li>
  <h2><a href="${service}.html">${service}</a></h2>
  <p>${escapeText(info.description ?? '')}</p>
  <small>${count} operations · <a href="${service}.json">${service}.json</a></small>
</li>`;
}

function escapeText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
