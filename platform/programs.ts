import { spawn } from 'node:child_process';
import { codeOf } from './errors.ts';

const MAX_COMPLAINT = 2000;

export class ProgramError extends Error {
  constructor(
    readonly reason: 'missing' | 'failed' | 'too-large' | 'stopped',
    message: string,
  ) {
    super(message);
  }
}

/** Runs a program on PATH without a shell, and gives its output. It settles once the program is gone. */
export function runProgram(
  name: string,
  args: string[],
  { signal, maxBytes }: { signal: AbortSignal; maxBytes: number },
): Promise<Buffer> {
  const stopped = new ProgramError('stopped', `${name} was stopped before it finished.`);
  if (signal.aborted) return Promise.reject(stopped);
  return new Promise((resolve, reject) => {
    const child = spawn(name, args, {
      stdio: ['ignore', 'pipe', 'pipe'],
      // Merlon's environment holds secrets.
      env: { PATH: process.env.PATH },
      // Keeps the program off the operator's terminal, whose keys and modes it could take over.
      detached: process.platform !== 'win32',
    });
    const chunks: Buffer[] = [];
    let size = 0;
    let complaint = '';
    let failure: ProgramError | undefined;
    const kill = (cause: ProgramError) => {
      failure ??= cause;
      child.kill('SIGKILL');
    };
    const stop = () => kill(stopped);

    signal.addEventListener('abort', stop);
    child.on('error', (error) => (failure ??= startFailure(name, codeOf(error))));
    child.stdout.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= maxBytes) chunks.push(chunk);
      else kill(new ProgramError('too-large', `${name} wrote more than ${maxBytes} bytes.`));
    });
    child.stderr.on('data', (chunk: Buffer) => {
      complaint = (complaint + chunk.toString()).slice(-MAX_COMPLAINT);
    });
    child.on('close', (status, killedBy) => {
      signal.removeEventListener('abort', stop);
      const ending = `${name} ended with ${killedBy ?? `status ${String(status)}`}.`;
      if (status === 0 && !failure) resolve(Buffer.concat(chunks));
      else reject(failure ?? new ProgramError('failed', `${ending} ${complaint}`.trim()));
    });
  });
}

function startFailure(name: string, code: string): ProgramError {
  return code === 'ENOENT'
    ? new ProgramError('missing', `${name} is not on PATH.`)
    : new ProgramError('failed', `${name} could not be started (${code}).`);
}
