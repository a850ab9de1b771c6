// Chromium, watched: a page fails its test on a console error, or on a request that leaves Merlon.
import assert from 'node:assert/strict';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { atEnd } from '../../test-support/cleanup.ts';
import { findProgram } from '../../test-support/programs.ts';
import { describeWith } from '../../test-support/suites.ts';
import { PASSWORD } from './api.ts';

const executablePath = findProgram('chromium', 'chromium-browser', 'google-chrome');
const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1';

export const DESKTOP = { viewport: { width: 1440, height: 900 }, colorScheme: 'light' };
export const NARROW = { viewport: { width: 390, height: 844 }, colorScheme: 'dark' };

let browser;
const opened = [];

export function describeInBrowser(title, suite) {
  describeWith(executablePath, 'Chromium on PATH', title, () => {
    after(() => Promise.all(opened.splice(0).map((page) => page.context().close())));
    afterEach(() =>
      assert.deepEqual(
        opened.flatMap((page) => page.faults.splice(0)),
        [],
      ),
    );
    suite();
  });
}

/** Chromium logs each refusal, so a test names those that it expects in `page.refusals`. */
export async function newPage(server, options = DESKTOP) {
  if (!browser) {
    browser = await chromium.launch({ executablePath, args: [LOOPBACK_ONLY] });
    atEnd(() => browser.close());
  }
  const origin = options.origin ?? `http://localhost:${server.settings.LOCAL_PORT}`;
  const page = Object.assign(await browser.newPage({ ...options, ignoreHTTPSErrors: true }), {
    origin,
    faults: [],
    refusals: [],
  });
  page.setDefaultTimeout(30_000);
  page.on('pageerror', ({ message }) => page.faults.push(message));
  page.on('dialog', (dialog) => page.faults.push(`A dialog opened: ${dialog.message()}`));
  page.on('console', (message) => {
    const isExpected = page.refusals.some((each) => message.text().includes(String(each)));
    if (message.type() === 'error' && !isExpected)
      page.faults.push(`${message.text()} ${message.location().url}`);
  });
  page.on('request', (request) => {
    if (![origin, server.provider?.settings.OIDC_ISSUER].includes(new URL(request.url()).origin))
      page.faults.push(`It asked for ${request.url()}`);
  });
  opened.push(page);
  return page;
}

export async function openConsole(server, path = '/', options = DESKTOP) {
  const page = await newPage(server, options);
  await page.goto(`${page.origin}/#${path}`);
  return page;
}

export async function logIn(page, { email }, password = PASSWORD) {
  await page.getByLabel('Email address').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await press(page, 'Log in');
}

export async function openAs(server, user, path = '/', options = DESKTOP) {
  const page = await openConsole(server, path, options);
  await logIn(page, user);
  await page.getByRole('button', { name: 'Your account' }).waitFor();
  return page;
}

export const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
export const follow = (within, name) => within.getByRole('link', { name }).first().click();
export const see = (within, text) => within.getByText(text).first().waitFor();
export const go = (page, path) =>
  page.evaluate((hash) => void (globalThis.location.hash = hash), path);

/** Opens a dialog, fills in its fields by their labels, and sends it. */
export async function submit(page, button, fields = {}, within = page) {
  await press(within, button);
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(fields)) {
    const field = dialog.getByLabel(label, { exact: true });
    await ((await field.evaluate(({ tagName }) => tagName)) === 'SELECT'
      ? field.selectOption(value)
      : field.fill(value));
  }
  await dialog.locator('[type=submit]').click();
  return dialog;
}

/** Waits until the page has its heading, and nothing on it is still loading. */
export async function settled(page) {
  await page.waitForFunction(async () => {
    const isDrawn = () =>
      globalThis.document.querySelector('h1') &&
      !globalThis.document.querySelector('[aria-busy=true]');
    for (let frame = 0; frame < 4 && isDrawn(); frame++)
      await new Promise(globalThis.requestAnimationFrame);
    return isDrawn();
  });
}

export async function assertAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    globalThis.axe.run({ resultTypes: ['violations'] }),
  );
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  assert.deepEqual(
    serious.map(({ id, nodes: [node] }) => `${id}: ${node.html} ${node.failureSummary}`),
    [],
  );
}
