/** Scripts rely on these. docs/command-line.md lists them. */
export const EXIT = { found: 1, usage: 2, unknown: 3, failed: 4, interrupted: 130 } as const;

/** Ends the command. Its message is the one line that the user sees. */
export class Stop extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.failed,
  ) {
    super(message);
  }
}

export function misuse(message: string): Stop {
  return new Stop(message, EXIT.usage);
}
