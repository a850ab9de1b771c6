import { normalise } from '../../../kernel/normaliser.ts';
import { invalid } from '../../../platform/errors.ts';
import { siteOf } from '../analyzers/url/link.ts';
import { findingsOf } from '../checklist.ts';
import { bytesOf } from '../scanners/web/content.ts';
import { conclude, placeOf, shown } from '../scanners/web/report.ts';
import type { Finding, Tool, Unchecked } from '../tool.ts';
import { counted } from '../wording.ts';
import { scriptRedirectsIn } from './redirects/find-redirects.ts';
import { type Hop, trace, type Trace } from './redirects/trace.ts';

const MAX_SCRIPT_REDIRECTS = 20;

const finding = findingsOf({
  'redirect-loop': {
    severity: 'low',
    title: 'The redirects form a loop',
    fix: 'If the site is yours, look for two rules that undo each other.',
  },
  'redirect-downgrade': {
    severity: 'medium',
    title: 'A redirect leads from HTTPS to plain HTTP',
    fix: 'Enter nothing private after this hop. If the site is yours, redirect to https.',
  },
  'redirect-refused': {
    severity: 'medium',
    title: 'A redirect leads where Merlon does not go',
    fix: 'Distrust a public link that leads to an internal address, or out of the web.',
  },
  'redirect-with-userinfo': {
    severity: 'medium',
    title: 'A URL has a user name before its host, which can disguise the host',
    fix: 'Judge the link by the host after the @.',
  },
  'redirect-to-other-site': {
    severity: 'info',
    title: 'A redirect leads to another site',
    fix: 'Judge the link by its destination.',
  },
  'script-redirect': {
    severity: 'info',
    title: 'A script may send a browser on',
    fix: 'Trace that URL as well.',
  },
});

export const run: Tool<'redirect_tracer'> = async ({ url, max_hops }, context) => {
  const start = readUrl(url);
  const result = await trace(start, max_hops, context);
  const { hops, outcome } = result;
  const scripts =
    result.outcome === 'arrived' ? scriptRedirectsIn(result.markup, result.url) : undefined;
  const scripted = scripts?.urls.slice(0, MAX_SCRIPT_REDIRECTS) ?? [];
  const findings = [
    ...hops.flatMap((hop) => [...judgeHop(hop)]),
    ...judgeEnd(result),
    ...scripted.map((to) => finding('script-redirect', placeOf(to), `It names ${shown(to)}.`)),
  ];
  const unchecked = [...gapsIn(result)];
  if (scripted.length > 0 || scripts?.isComputed)
    unchecked.push({ what: "Where the last page's scripts lead", why: 'Scripts are not run.' });
  const ending = `${outcome === 'arrived' ? 'arrived' : 'stopped'} at ${placeOf(result.url)}`;
  const opening = `Merlon visited ${placeOf(start)}, which the site can see, and ${ending} after ${counted(hops.length, 'request')}.`;
  return {
    ...conclude(opening, findings, unchecked),
    subject: start.hostname,
    visited: true,
    outcome,
    final_url: outcome === 'arrived' ? shown(result.url) : undefined,
    hops: hops.map(({ url, status, redirect }) => ({
      url: shown(url),
      status,
      redirect: redirect?.kind,
      next: redirect?.to ? shown(redirect.to) : undefined,
    })),
    script_redirects: scripted.map(shown),
  };
};

/** As it was written if that will do, since a site may tell two spellings apart. */
function readUrl(written: string): URL {
  const url = [written.trim(), normalise(written.trim())?.value ?? '']
    .map((text) => URL.parse(text))
    .find((each) => each && /^https?:$/.test(each.protocol));
  if (url) return url;
  throw invalid('url must be an http or https URL.');
}

function* judgeHop({ url, redirect }: Hop): Generator<Finding> {
  const place = placeOf(url);
  if (url.username) yield finding('redirect-with-userinfo', place, `The host is ${url.host}.`);
  if (!redirect?.to) return;
  const { to } = redirect;
  const evidence = `It redirects to ${shown(to)}.`;
  if (url.protocol === 'https:' && to.protocol === 'http:')
    yield finding('redirect-downgrade', place, evidence);
  if (to.hostname && siteOf(to.hostname) !== siteOf(url.hostname))
    yield finding('redirect-to-other-site', place, evidence);
}

function* judgeEnd(result: Trace): Generator<Finding> {
  if (result.outcome === 'loop') yield finding('redirect-loop', placeOf(result.url), result.why);
  if (result.outcome === 'refused')
    yield finding('redirect-refused', placeOf(result.url), result.why);
}

function* gapsIn(result: Trace): Generator<Unchecked> {
  const what = `Where ${shown(result.url)} leads`;
  if (result.outcome !== 'arrived') {
    yield { what, why: result.why };
    return;
  }
  const { reply, later } = result;
  if (reply.status >= 300 && ![404, 410].includes(reply.status))
    yield { what, why: `It answered ${reply.status}, and may treat a browser otherwise.` };
  if (!bytesOf(reply)) yield { what, why: 'The compression of its page could not be undone.' };
  if (later?.to) {
    const why = `Its refresh to ${shown(later.to)} comes after ${later.delaySeconds} seconds, and was not followed.`;
    yield { what, why };
  }
}
