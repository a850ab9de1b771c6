// The way of running that this test run is about: one process, or with --scaled and --split, several.
import { inRole, splitSettings } from '../../scripts/topologies.ts';
import { launch } from '../../scripts/server-process.ts';
import { SERVICES } from '../../platform/topology.ts';
import { atEnd } from '../../test-support/cleanup.ts';
import { newRedisSettings } from '../../test-support/redis.ts';

const TOPOLOGY = process.env.TEST_TOPOLOGY ?? 'embedded';

export const GATEWAY_INTERNAL_SECRET = 'a gateway secret for the contract tests';

/** A server for a few tests has fewer processes than one that many share. The last runs the jobs. */
const ROLES = {
  scaled: { few: ['api', 'worker'], many: ['api', 'worker', 'worker'] },
  split: { few: ['gateway', 'services,worker'], many: ['gateway', ...SERVICES, 'worker'] },
};

export async function topologySettings(topology = TOPOLOGY) {
  if (topology === 'embedded') return {};
  const split = topology === 'split' && { GATEWAY_INTERNAL_SECRET, ...(await splitSettings()) };
  return { ...(await newRedisSettings()), ...split };
}

/** Starts the processes of one platform, and gives them the face of one. */
export function launchPlatform(command, folder, settings, isLasting) {
  function launchOne(own) {
    const server = launch(command, folder, own);
    atEnd(() => server.stop('SIGKILL'));
    return { ...server, ready: () => server.printed(/is ready/) };
  }
  // A test that names a role lays out its processes itself.
  if (TOPOLOGY === 'embedded' || settings.MERLON_ROLE) return launchOne(settings);

  const roles = ROLES[TOPOLOGY][isLasting ? 'many' : 'few'];
  const all = roles.map((role) => launchOne(inRole(role, settings)));
  const exited = Promise.all(all.map((each) => each.exited)).then(
    (codes) => codes.find(Boolean) ?? 0,
  );
  const stop = (signal) => Promise.all(all.map((each) => each.stop(signal))).then(() => exited);
  // A test that kills one of them means the whole.
  for (const each of all) void each.exited.then((code) => code && stop('SIGKILL'));
  return {
    child: all.at(-1).child,
    exited,
    stop,
    output: () => all.map((each) => each.output()).join(''),
    printed: (pattern) => Promise.any(all.map((each) => each.printed(pattern))),
    ready: () => Promise.all(all.map((each) => each.ready())),
  };
}
