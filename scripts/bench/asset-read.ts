import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Agent, request } from 'undici';
import { projectPath } from '../project.ts';
import { type Benchmark, LOAD_TOOL, median, requestsPerSecond } from './measure.ts';
import { logIn, startBare, startMerlon, startStock } from './servers.ts';

const ROUNDS = 5;
const SECONDS = 4;

/** An authenticated, validated read over TLS of one asset, with three vulnerabilities and a scan. */
export const benchAssetRead: Benchmark = async (folder) => {
  const merlon = await startMerlon(folder);
  const servers = [merlon];
  try {
    const { token, client } = await logIn(merlon);
    const body = readFileSync(projectPath('examples', 'trivy-report.json'));
    await client.importReport({ query: { wait: true }, body });
    const id = (await client.listAssets()).body.results[0]?.id ?? '';
    const asset = (await client.getAsset({ path: { id } })).body;
    servers.push(await startStock(folder), await startBare(folder, JSON.stringify(asset)));

    const { key } = (await client.createApiKey({ body: { name: 'bench', scopes: ['read'] } })).body;
    const reads = [merlon, ...servers].map(({ url }, n) => ({
      url: `${url}/api/v1/guardian/assets/${id}/`,
      credential: n === 0 ? key : token,
      rates: [] as number[],
    }));
    for (const { url, credential } of reads) {
      assert.deepEqual(await readOnce(url, credential, folder), asset);
      await requestsPerSecond(url, credential, SECONDS); // warms it up
    }
    // They take turns, so that a noisy spell falls on all of them.
    for (let round = 0; round < ROUNDS; round++) {
      for (const { url, credential, rates } of reads)
        rates.push(await requestsPerSecond(url, credential, SECONDS));
    }
    const [withKey = NaN, withToken = NaN, stock = NaN, bare = NaN] = reads.map(({ rates }) =>
      median(rates),
    );
    return Object.entries({ token: withToken, key: withKey }).flatMap(([credential, ours]) => {
      const figure = {
        measure: `Read one asset over TLS, ${credential} (${LOAD_TOOL})`,
        unit: 'a second',
        merlon: ours,
      };
      return [
        {
          ...figure,
          baseline: { name: 'stock stack', value: stock },
          target: { text: 'at least 5 times', isMet: ours >= 5 * stock },
        },
        {
          ...figure,
          baseline: { name: 'bare node:https', value: bare },
          target: { text: 'at least half', isMet: ours >= bare / 2 },
        },
      ];
    });
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
};

async function readOnce(url: string, token: string, folder: string): Promise<unknown> {
  const dispatcher = new Agent({
    connect: { ca: readFileSync(join(folder, 'data', 'tls', 'ca.pem')) },
  });
  const { body } = await request(url, {
    dispatcher,
    headers: { authorization: `Bearer ${token}` },
  });
  return body.json().finally(() => void dispatcher.close());
}
