import { paint, styleOf } from './colour.ts';
import { clip, inert, widthOf } from './text.ts';

export type Cell = string | number | boolean | null | undefined;

const GAP = '  ';
const NARROWEST = 8;
// A CVE's id or a date is useless in part.
const NEVER_CUT = 15;
// One long cell does not pad all the others in a log.
const WIDEST_PADDING = 80;

/** Makes every cell harmless. On a terminal they are cut to fit; elsewhere nothing is lost. */
export function table(headings: string[], rows: Cell[][], indent = ''): string[] {
  if (rows.length === 0) return [];
  const { stdout } = process;
  const lines = [headings.map((heading) => heading.toUpperCase()), ...rows].map((row) =>
    row.map((cell) => inert(String(cell ?? '')) || '-'),
  );
  const natural = headings.map((_, column) =>
    lines.reduce((most, line) => Math.max(most, widthOf(line[column] ?? '')), 0),
  );
  const isCut = stdout.isTTY && stdout.columns > 0;
  const widths = isCut
    ? fitted(natural, stdout.columns - indent.length - GAP.length * (headings.length - 1))
    : natural.map((width) => Math.min(width, WIDEST_PADDING));

  return lines.map((line, row) => {
    const cells = widths.map((width, column) => {
      const whole = line[column] ?? '';
      const text = isCut ? clip(whole, width) : whole;
      const padding = ' '.repeat(Math.max(0, width - widthOf(text)));
      return paint(text, row === 0 ? 'bold' : styleOf(text), stdout) + padding;
    });
    return indent + cells.join(GAP).trimEnd();
  });
}

/** The widest columns give way first. */
function fitted(widths: number[], room: number): number[] {
  const within = (most: number) =>
    widths.map((width) => (width <= NEVER_CUT ? width : Math.min(width, most)));
  let most = Math.max(room, NARROWEST);
  while (most > NARROWEST && within(most).reduce((sum, width) => sum + width) > room) most--;
  return within(most);
}
