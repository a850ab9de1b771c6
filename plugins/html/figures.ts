// Figures and charts. They are SVG, since the page's policy allows no style attribute.
import { type Markup, markup } from './markup.ts';

export interface Bar {
  label: string;
  value: number;
  /** In place of the value. */
  shown?: string;
  tone?: string;
}

const [WIDTH, HEIGHT, LEFT, BELOW] = [900, 220, 60, 24];

export function figure(label: string, value: string | number, note: string, tone = ''): Markup {
  return markup`<div class="${tone}"><dt>${label}</dt><dd class="figure">${value}</dd><dd class="quiet">${note}</dd></div>`;
}

/** `full` is the value of a bar that fills its row. */
export function bars(all: Bar[], full = Math.max(...all.map(({ value }) => value))): Markup {
  const rows = all.map(({ label, value, shown, tone = label }) => {
    const width = value === 0 ? 0 : Math.max((value / full) * 100, 0.5);
    return markup`<dt>${label}</dt><dd>${shown ?? value}</dd><dd><svg class="${tone}" aria-hidden="true">
      <rect width="${width.toFixed(1)}%" height="100%" rx="3"/></svg></dd>`;
  });
  return markup`<dl class="chart">${rows}</dl>`;
}

/** One column for each point, of which the first and the last are labelled. */
export function columns(title: string, points: { label: string; value: number }[]): Markup {
  const most = Math.max(1, ...points.map(({ value }) => value));
  const [step, tall] = [(WIDTH - LEFT) / points.length, HEIGHT - BELOW - 8];
  const at = (value: number) => value.toFixed(1);
  const floor = at(HEIGHT - BELOW);
  const drawn = points.map(({ label, value }, index) => {
    const height = (value / most) * tall;
    return markup`<rect x="${at(LEFT + (index + 0.1) * step)}" y="${at(HEIGHT - BELOW - height)}" width="${at(step * 0.8)}"
      height="${at(height)}"><title>${label}: ${value}</title></rect>`;
  });
  return markup`<svg class="columns" viewBox="0 0 ${at(WIDTH)} ${at(HEIGHT)}" role="img" aria-label="${title}">${drawn}
    <line x1="${at(LEFT)}" x2="${at(WIDTH)}" y1="${floor}" y2="${floor}"/>
    <text x="${at(LEFT - 8)}" y="18" text-anchor="end">${most}</text>
    <text x="${at(LEFT - 8)}" y="${floor}" text-anchor="end">0</text>
    <text x="${at(LEFT)}" y="${at(HEIGHT - 4)}">${points[0]?.label ?? ''}</text>
    <text x="${at(WIDTH)}" y="${at(HEIGHT - 4)}" text-anchor="end">${points.at(-1)?.label ?? ''}</text></svg>`;
}

/** A score with a failure in it is never rounded up to 100%. */
export function percentage(passed: number, failed: number): string {
  if (passed + failed === 0) return 'None';
  const rounded = Math.round((passed / (passed + failed)) * 1000) / 10;
  return `${failed > 0 ? Math.min(rounded, 99.9) : rounded}%`;
}
