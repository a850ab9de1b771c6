const CODES = { bold: '1', dim: '2', alarm: '1;31', red: '31', green: '32', yellow: '33' };

export type Style = keyof typeof CODES;

const WORDS: [Style, string[]][] = [
  ['alarm', ['critical', 'malicious']],
  ['red', ['high', 'failed', 'active', 'overdue']],
  ['yellow', ['medium', 'suspicious', 'unknown', 'undecided']],
  ['green', ['benign', 'success']],
  ['dim', ['info', 'skipped', 'simulated']],
];

/** https://no-color.org */
export function paint(text: string, style: Style | undefined, stream: { isTTY?: boolean }): string {
  const isWanted = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return style && isWanted ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text;
}

/** Of a severity, a verdict or a status. */
export function styleOf(word: string): Style | undefined {
  return WORDS.find(([, words]) => words.includes(word))?.[0];
}
