import { useComputedColorScheme } from '@mantine/core';
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart as Drawing,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';
import { useEffect, useRef } from 'react';
import type { Tone } from './tag.tsx';

Drawing.register(
  BarController,
  BarElement,
  CategoryScale,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);

interface ChartProps {
  type: 'line' | 'bar';
  /** What it shows, for those who cannot see it. */
  description: string;
  labels: string[];
  series: { label: string; tone: Tone; data: number[] }[];
}

export function Chart({ description, ...chart }: ChartProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scheme = useComputedColorScheme();
  const content = JSON.stringify(chart);
  useEffect(() => {
    let drawing: Drawing | undefined;
    // By the next frame, the page has the colours of its scheme.
    const frame = requestAnimationFrame(() => {
      if (canvas.current) drawing = draw(canvas.current, JSON.parse(content) as typeof chart);
    });
    return () => {
      cancelAnimationFrame(frame);
      drawing?.destroy();
    };
  }, [content, scheme]);
  return (
    <div style={{ position: 'relative', height: 190 }}>
      <canvas ref={canvas} role="img" aria-label={description} />
    </div>
  );
}

function draw(
  canvas: HTMLCanvasElement,
  { type, labels, series }: Omit<ChartProps, 'description'>,
): Drawing {
  const style = getComputedStyle(canvas);
  const colorOf = (name: string) => style.getPropertyValue(`--${name}`);
  Drawing.defaults.color = colorOf('muted');
  Drawing.defaults.font = { ...Drawing.defaults.font, family: style.fontFamily, size: 11 };
  const datasets = series.map(({ label, tone, data }) => ({
    ...{ label, data, fill: true, pointRadius: 0, borderRadius: 2 },
    borderWidth: type === 'line' ? 2 : 0,
    borderColor: colorOf(tone),
    backgroundColor: colorOf(tone) + (type === 'line' ? '1f' : 'c0'),
  }));
  return new Drawing(canvas, {
    type,
    data: { labels, datasets },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'index', intersect: false },
      plugins: {
        legend: { display: series.length > 1, align: 'end', labels: { boxWidth: 9, boxHeight: 9 } },
      },
      scales: {
        x: { grid: { display: false }, ticks: { maxRotation: 0, maxTicksLimit: 6 } },
        y: {
          beginAtZero: true,
          border: { display: false },
          grid: { color: colorOf('line') },
          ticks: { precision: 0, maxTicksLimit: 5 },
        },
      },
    },
  });
}
