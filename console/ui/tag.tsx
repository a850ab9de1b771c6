import { wordsOf } from './text.tsx';

export type Tone = 'red' | 'orange' | 'yellow' | 'green' | 'blue' | 'gray';

// Green is for what is known to be well. What is unknown or unchecked is never that.
const WORDS: Record<Exclude<Tone, 'gray'>, string> = {
  red: 'critical immediate failed failing malicious vulnerable rejected new exposed denied',
  orange:
    'high error suspicious stale uncertain no_longer_checkable reopened possibly_exposed blind silent never',
  yellow:
    'medium unknown waiting pending not_checked undecided risk_accepted acknowledged partial not_set_up',
  green: 'resolved passed success completed ok approved fixed benign synced connected',
  blue: 'low open in_progress running queued started investigating contained created simulated',
};

export const SEVERITIES = ['critical', 'high', 'medium', 'low', 'info'] as const;

export function toneOf(value: string): Tone {
  const found = Object.entries(WORDS).find(([, words]) => words.split(' ').includes(value));
  return (found?.[0] ?? 'gray') as Tone;
}

/** A severity or a status. */
export function Tag({
  value,
  tone,
  label,
}: {
  value: string | null | undefined;
  tone?: Tone;
  label?: string;
}) {
  const word = value ?? 'unknown';
  return (
    <span className="tag" data-tone={tone ?? toneOf(word)}>
      {label ?? wordsOf(word)}
    </span>
  );
}
