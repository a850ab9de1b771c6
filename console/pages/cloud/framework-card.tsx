import { Group, Progress } from '@mantine/core';
import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { Tag } from '../../ui/tag.tsx';
import { numberOf, percentOf } from '../../ui/text.tsx';

export function FrameworkCard({
  of,
  to,
}: {
  of: Omit<Schemas['FrameworkSummary'], 'last_assessment'>;
  to: string;
}) {
  const parts = [
    ['passed', 'green', of.passed_checks],
    ['failed', 'red', of.failed_checks],
    ['unread', 'yellow', of.error_checks],
  ] as const;
  const all = of.passed_checks + of.failed_checks + of.error_checks;
  return (
    <Link to={to} className="panel padded">
      <Group justify="space-between" gap={6}>
        <h2>{of.name}</h2>
        {of.is_indicative && <Tag value="indicative" />}
      </Group>
      <div className="figure">
        <strong>{percentOf(of.compliance_percentage)}</strong>
      </div>
      <Progress.Root aria-hidden>
        {parts.map(([name, tone, count]) => (
          <Progress.Section
            key={name}
            withAria={false}
            color={`var(--${tone})`}
            value={(100 * count) / (all || 1)}
          />
        ))}
      </Progress.Root>
      <p className="muted">
        {parts.map(([name, , count]) => `${numberOf(count)} ${name}`).join(' · ')}
      </p>
    </Link>
  );
}
