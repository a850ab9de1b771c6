// One line on standard error that is drawn again and again, and only on a terminal.
import { clip, inert } from './text.ts';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const BAR_WIDTH = 20;
const CLEAR_LINE = '\r\x1b[K';

let current: { label: string; fraction?: number } = { label: '' };

/** Says what the work under way is doing, and if that is known, how far it has come. */
export function showProgress(label: string, fraction?: number): void {
  current = { label, fraction };
}

export async function withProgress<T>(label: string, work: () => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return work();
  showProgress(label);
  let frame = 0;
  const timer = setInterval(() => process.stderr.write(CLEAR_LINE + lineAt(++frame)), FRAME_MS);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    if (frame > 0) process.stderr.write(CLEAR_LINE);
  }
}

function lineAt(frame: number): string {
  const { label, fraction } = current;
  const bar = fraction === undefined || Number.isNaN(fraction) ? '' : `${barOf(fraction)} `;
  const line = `${FRAMES.charAt(frame % FRAMES.length)} ${bar}${inert(label)}`;
  return clip(line, (process.stderr.columns || 80) - 1);
}

function barOf(fraction: number): string {
  const done = Math.min(1, Math.max(0, fraction));
  const filled = '█'.repeat(Math.floor(done * BAR_WIDTH));
  return `${filled.padEnd(BAR_WIDTH, '░')} ${String(Math.floor(done * 100)).padStart(3)}%`;
}
