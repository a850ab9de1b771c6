// PostgreSQL, Redis, and Merlon's processes of both topologies on them.
import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { startMerlon } from '../bench/servers.ts';
import { launchPostgres, type Postgres } from '../postgres-process.ts';
import { launchRedis, type RedisServer } from '../redis-process.ts';
import { inRole, splitSettings } from '../topologies.ts';

type Member = Awaited<ReturnType<typeof startMerlon>>;

export class Cluster {
  readonly members = new Map<string, Member>();

  private constructor(
    private readonly folder: string,
    readonly postgres: Postgres,
    readonly redis: RedisServer,
    readonly settings: Record<string, string>,
  ) {}

  /** Any user must be able to pass through the folder. */
  static async open(folder: string, more: Record<string, string> = {}): Promise<Cluster> {
    mkdirSync(join(folder, 'postgres'));
    const postgres = await launchPostgres(join(folder, 'postgres'), { isDurable: true });
    const redis = await launchRedis(folder);
    return new Cluster(folder, postgres, redis, {
      DATA_DIR: join(folder, 'data'),
      DATABASE_URL: await postgres.newDatabase(),
      REDIS_URL: redis.url,
      GATEWAY_INTERNAL_SECRET: randomBytes(32).toString('hex'),
      ...(await splitSettings()),
      ...more,
    });
  }

  /** Each name is a role, with a number if there are several: `worker 2`. One that has run keeps its ports. */
  async start(...names: string[]): Promise<void> {
    await Promise.all(
      names.map(async (name) => {
        const settings = {
          ...inRole(name.replace(/ \d+$/, ''), this.settings),
          ...this.members.get(name)?.ports,
        };
        this.members.set(name, await startMerlon(this.folder, settings));
      }),
    );
  }

  member(name: string): Member {
    const member = this.members.get(name);
    if (!member) throw new Error(`No process is named ${name}.`);
    return member;
  }

  async close(): Promise<void> {
    await Promise.all([...this.members.values()].map((member) => member.stop('SIGKILL')));
    await this.redis.stop();
    this.postgres.stop();
  }
}
