import type { ReactNode } from 'react';
import { useMay } from '../../api/viewer.ts';
import { Page } from '../../ui/layout.tsx';

export function Settings({ actions, children }: { actions?: ReactNode; children: ReactNode }) {
  const [isAdmin, isSuperuser] = [useMay('admin'), useMay('superuser')];
  const tabs = {
    '/settings': 'Members',
    '/settings/keys': 'API keys',
    '/settings/connectors': 'Connectors',
    '/settings/scope': 'Scan scope',
    ...(isAdmin && { '/settings/audit': 'Audit log' }),
    ...(isSuperuser && { '/settings/users': 'Users' }),
    '/settings/account': 'Your account',
  };
  return (
    <Page title="Settings" tabs={tabs} actions={actions}>
      {children}
    </Page>
  );
}
