// Each page of the console, from a new tab to its data, on a large install against a nearly empty one.
import { existsSync, mkdtempSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type BrowserContext, chromium } from 'playwright-core';
import { type Benchmark, type Figure, median, timed } from './measure.ts';
import { logIn, PASSWORD, startMerlon, untilNoJobs } from './servers.ts';
import { feedOf, valueAt } from './synthetic-feed.ts';
import { syntheticReport } from './synthetic-report.ts';

const SIZES = [
  { assets: 1, cves: 5, indicators: 20 },
  { assets: 25, cves: 20_000, indicators: 1_000_000 },
];
const ROUNDS = 3;
/** The server remembers what these show, so the median says nothing of the first view. */
const REMEMBERED = ['/', '/vulnerabilities/fixes'];

// The rest read nothing that grows with occurrences or indicators.
const PAGES = [
  ...[
    '/',
    '/vulnerabilities',
    '/vulnerabilities?q=overflow',
    '/vulnerabilities?asset_id=:asset',
    '/vulnerabilities/fixes',
    '/vulnerabilities/:vulnerability',
  ],
  ...[
    '/assets',
    '/assets/:asset',
    '/tickets',
    '/indicators',
    '/indicators?type=domain',
    '/indicators?q=:value',
    '/indicators?source=upload',
    '/indicators/:indicator',
  ],
  ...[
    '/indicators/lookup?values=:value',
    '/sightings',
    '/sources',
    '/lists',
    '/cases/:case',
    '/settings/audit',
  ],
];

export const benchConsole: Benchmark = async (folder) => {
  const executablePath = process.env.PATH?.split(delimiter)
    .map((each) => join(each, 'chromium'))
    .find(existsSync);
  const browser = await chromium.launch({
    executablePath,
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  const times: number[][][] = [];
  try {
    for (const size of SIZES) {
      const place = mkdtempSync(join(folder, 'size-'));
      const merlon = await startMerlon(place);
      try {
        const ids = await fill(merlon, size);
        await untilNoJobs(join(place, 'data'), undefined);
        const urls = PAGES.map(
          (path) =>
            `${merlon.localUrl}/#${path.replace(/:(\w+)/, (_, name: string) => ids[name] ?? '')}`,
        );
        times.push(await timePages(await browser.newContext(), merlon.localUrl, urls));
      } finally {
        await merlon.stop();
      }
    }
  } finally {
    await browser.close();
  }
  return PAGES.flatMap((path, index) => {
    const [small = [], large = []] = times.map((each) => each[index]);
    const usual = figureOf(path, median(large), median(small));
    if (!REMEMBERED.includes(path)) return [usual];
    return [usual, figureOf(`${path}, first after a change`, large[0] ?? NaN, small[0] ?? NaN)];
  });
};

function figureOf(measure: string, large: number, small: number): Figure {
  return {
    measure,
    unit: 'ms',
    merlon: large,
    baseline: { name: 'nearly empty', value: small },
    target: { text: 'twice that, or 1 s', isMet: large <= Math.max(2 * small, 1000) },
  };
}

async function fill(
  merlon: { localUrl: string },
  { assets, cves, indicators }: (typeof SIZES)[number],
) {
  const { client } = await logIn(merlon);
  for (let n = 0; n < assets; n++)
    await client.importReport({
      query: { wait: true },
      body: syntheticReport(`asset-${n}`, cves, cves),
    });
  await client.importFeed({
    query: { source: 'upload', wait: true },
    body: feedOf(indicators, 'first'),
  });
  const [vulnerability] = (await client.listVulnerabilities()).body.results;
  const [asset = '', value] = [vulnerability?.affected_assets[0]?.id, valueAt(1)];
  const [found] = (await client.lookUpIndicators({ body: { indicators: [value] } })).body.results;
  const opened = await client.createCase({
    body: { title: 'A case', asset_ids: [asset], indicators: [value] },
  });
  const ids = {
    vulnerability: vulnerability?.id,
    asset,
    indicator: found?.indicator_id,
    case: opened.body.id,
  };
  return { ...ids, value: encodeURIComponent(value) } as Partial<Record<string, string | null>>;
}

async function timePages(
  context: BrowserContext,
  origin: string,
  urls: string[],
): Promise<number[][]> {
  const page = await context.newPage();
  await page.goto(`${origin}/#/tickets`);
  await page.getByLabel('Email address').fill('admin@example.com');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Tickets' }).waitFor();
  const times = [];
  for (const url of urls) {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      await page.goto('about:blank');
      rounds.push(
        await timed(async () => {
          await page.goto(url, { waitUntil: 'commit' });
          await page.waitForFunction(isDrawn, null, { timeout: 120_000 });
        }),
      );
      if ((await page.getByRole('alert').count()) > 0) throw new Error(`${url} failed.`);
    }
    times.push(rounds);
  }
  return times;
}

/** Runs in the page. */
function isDrawn(): boolean {
  const { document } = globalThis as unknown as {
    document: { querySelector(selector: string): unknown };
  };
  return Boolean(document.querySelector('main h1') && !document.querySelector('[aria-busy=true]'));
}
