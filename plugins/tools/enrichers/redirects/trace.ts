import { SECOND } from '../../../../platform/clock.ts';
import { unavailable } from '../../../../platform/errors.ts';
import { OutboundError } from '../../../../platform/network/outbound-error.ts';
import { type Markup, markupOf, type Reply } from '../../scanners/web/content.ts';
import { CookieJar } from '../../scanners/web/cookies.ts';
import type { OutputOf, ToolContext } from '../../tool.ts';
import { type Redirect, redirectIn } from './find-redirects.ts';

export interface Hop {
  url: URL;
  status: number;
  redirect?: Redirect;
}

type Outcome = OutputOf<'redirect_tracer'>['outcome'];

export type Trace = { hops: Hop[] } & (
  | { outcome: 'arrived'; url: URL; reply: Reply; markup: Markup; later?: Redirect }
  | { outcome: Exclude<Outcome, 'arrived'>; url: URL; why: string }
);

/** A later refresh is a session's timeout, not a way to the destination. */
const MAX_DELAY_SECONDS = 60;

/** Throws if not even the first request is answered. */
export async function trace(start: URL, maxHops: number, context: ToolContext): Promise<Trace> {
  const [jar, seen, hops] = [new CookieJar(), new Set<string>(), [] as Hop[]];
  for (let url = start; ;) {
    const end = (outcome: Exclude<Outcome, 'arrived'>, why: string) => ({
      hops,
      outcome,
      url,
      why,
    });
    if (seen.has(jar.stateAt(url))) return end('loop', 'The redirects come back to it.');
    if (hops.length === maxHops) return end('too_many_hops', `max_hops is ${maxHops}.`);
    seen.add(jar.stateAt(url));
    context.progress((100 * hops.length) / maxHops, `Visiting ${url.host}`);
    const reply = await get(url, jar, context);
    if (reply instanceof OutboundError) {
      if (hops.length === 0) throw unavailable(reply.message);
      return end(reply.reason === 'refused' ? 'refused' : 'failed', reply.message);
    }
    jar.keep(url, reply);
    const markup = markupOf(reply);
    const redirect = redirectIn(reply, markup, url);
    if (!redirect || redirect.delaySeconds > MAX_DELAY_SECONDS) {
      hops.push({ url, status: reply.status });
      return { hops, outcome: 'arrived', url, reply, markup, later: redirect };
    }
    hops.push({ url, status: reply.status, redirect });
    if (!redirect.to) return end('failed', 'It redirects to something that is no URL.');
    url = redirect.to;
  }
}

async function get(url: URL, jar: CookieJar, { net }: ToolContext) {
  try {
    return await net.request(url.href, {
      stopsAtRedirect: true,
      headers: { accept: 'text/html,*/*;q=0.8', ...jar.headersFor(url) },
      maxBytes: 5 * 2 ** 20,
      timeoutMs: 10 * SECOND,
    });
  } catch (error) {
    if (error instanceof OutboundError) return error;
    throw error;
  }
}
