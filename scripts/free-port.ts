import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

// A port stays free for a moment after it is handed out, so runs side by side each have a range.
const RANGE = 1300;
const FIRST = 15_000 + RANGE * Number(process.env.TEST_PORT_RANGE ?? 0);

const handedOut = new Set<number>();

/** A free loopback port, below the range from which the system numbers outgoing connections. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(FIRST, FIRST + RANGE);
    if (!handedOut.has(port) && (await isFree(port))) {
      handedOut.add(port);
      return port;
    }
  }
}

async function isFree(port: number): Promise<boolean> {
  const server = createServer();
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    await once(server.close(), 'close');
    return true;
  } catch {
    return false;
  }
}
