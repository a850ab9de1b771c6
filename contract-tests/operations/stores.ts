import { hasPostgres } from '../../test-support/postgres.ts';
import { hasRedis } from '../../test-support/redis.ts';
import { describeWith } from '../../test-support/suites.ts';

export function describeWithStores(title, body) {
  describeWith(hasPostgres && hasRedis, 'PostgreSQL and Redis', title, body);
}

/** The value of one series, as written with its labels. */
export function seriesIn(text, name) {
  const line = text.split('\n').find((each) => each.startsWith(`${name} `));
  return line === undefined ? undefined : Number(line.slice(name.length));
}
