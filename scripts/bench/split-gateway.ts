// The split topology's gateway against nginx, each ending TLS in front of the same guardian process.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseSettings, serviceUrlOf } from '../../platform/settings.ts';
import { freePort } from '../free-port.ts';
import { projectPath } from '../project.ts';
import { launch } from '../server-process.ts';
import { Cluster } from '../soak/cluster.ts';
import { type Benchmark, type Figure, median, requestsPerSecond } from './measure.ts';
import { logIn } from './servers.ts';

const [ROUNDS, SECONDS] = [5, 4];

export const benchSplitGateway: Benchmark = async (folder) => {
  const cluster = await Cluster.open(folder);
  let nginx;
  try {
    await cluster.start('identity', 'guardian', 'gateway', 'worker');
    const gateway = cluster.member('gateway');
    const { token, client } = await logIn(gateway);
    const body = readFileSync(projectPath('examples', 'trivy-report.json'));
    await client.importReport({ query: { wait: true }, body });
    const id = (await client.listAssets()).body.results[0]?.id ?? '';
    const [team] = (await client.listTeams()).body;
    nginx = await startNginx(folder, cluster, team?.owner_id ?? '', team?.id ?? '');

    const proxies = [gateway.url, nginx.url];
    return [
      await compare(
        'One asset, through the gateway',
        proxies,
        `/api/v1/guardian/assets/${id}/`,
        token,
      ),
      await compare('A reply that needs no database', proxies, '/api/v1/guardian/', token),
    ];
  } finally {
    await nginx?.stop();
    await cluster.close();
  }
};

/** They take turns, so that a noisy spell falls on both. */
async function compare(
  measure: string,
  proxies: string[],
  path: string,
  token: string,
): Promise<Figure> {
  const rates = proxies.map((): number[] => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, url] of proxies.entries()) {
      const rate = await requestsPerSecond(url + path, token, SECONDS);
      if (round > 0) rates[index]?.push(rate);
    }
  }
  const [merlon = NaN, value = NaN] = rates.map(median);
  const target = { text: 'at least 0.4', isMet: merlon >= 0.4 * value };
  return { measure, unit: '/s', merlon, baseline: { name: 'nginx', value }, target };
}

/** It checks nothing, and sends fixed trusted headers. Like the gateway, it logs each request. */
async function startNginx(folder: string, { settings }: Cluster, userId: string, teamId: string) {
  const [port, backend] = [await freePort(), serviceUrlOf(parseSettings(settings), 'guardian')];
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const headers = {
    Connection: '""',
    'X-Gateway-Secret': settings.GATEWAY_INTERNAL_SECRET ?? '',
    'X-Merlon-User-ID': userId,
    'X-Merlon-Team-ID': teamId,
    'X-Merlon-Role': 'owner',
  };
  const config = `daemon off; master_process off; pid nginx.pid; events {}
    http {
      ${scratch.map((name) => `${name}_temp_path tmp;`).join(' ')}
      access_log access.log; keepalive_requests 1000000;
      upstream guardian { server ${backend.host}; keepalive 64; keepalive_requests 1000000; }
      server {
        listen 127.0.0.1:${port} ssl;
        ssl_certificate data/tls/server.pem; ssl_certificate_key data/tls/server.key;
        location / {
          proxy_pass http://guardian; proxy_http_version 1.1;
          ${Object.entries(headers)
            .map((header) => `proxy_set_header ${header.join(' ')};`)
            .join(' ')}
        }
      }
    }`;
  writeFileSync(join(folder, 'nginx.conf'), config);
  const server = launch(['nginx', '-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], folder, {});
  await sleep(500);
  return { ...server, url: `https://127.0.0.1:${port}` };
}
