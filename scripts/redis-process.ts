// A throwaway Redis on loopback, which keeps nothing on disk.
import { execFileSync } from 'node:child_process';
import { freePort } from './free-port.ts';
import { launch } from './server-process.ts';

export type RedisServer = Awaited<ReturnType<typeof launchRedis>>;

export async function launchRedis(folder: string) {
  const port = String(await freePort());
  async function run() {
    const server = launch(
      ['redis-server', '--bind', '127.0.0.1', '--port', port, '--save', ''],
      folder,
      {},
    );
    await server.printed(/Ready to accept/);
    return server;
  }
  let server = await run();
  return {
    url: `redis://127.0.0.1:${port}`,
    start: async () => void (server = await run()),
    stop: () => server.stop('SIGKILL'),
    signal: (name: 'SIGSTOP' | 'SIGCONT') => server.child.kill(name),
    command: (...words: string[]) =>
      execFileSync('redis-cli', ['-p', port, ...words], { encoding: 'utf8' }).trim(),
  };
}
