import { type ComponentType, lazy } from 'react';
import { Link, Route, Routes } from 'react-router';
import { Page, Panel } from '../ui/layout.tsx';
import { Empty } from '../ui/states.tsx';

/** Each page's script loads when it is first opened. */
const PAGES: Record<string, () => Promise<{ default: ComponentType }>> = {
  '/': () => import('../pages/overview/overview.tsx'),
  '/coverage': () => import('../pages/oversight/coverage.tsx'),
  '/evidence': () => import('../pages/oversight/evidence.tsx'),

  '/vulnerabilities': () => import('../pages/guardian/vulnerabilities.tsx'),
  '/vulnerabilities/fixes': () => import('../pages/guardian/fixes.tsx'),
  '/vulnerabilities/exposure': () => import('../pages/guardian/exposure.tsx'),
  '/vulnerabilities/import': () => import('../pages/guardian/import.tsx'),
  '/vulnerabilities/:id': () => import('../pages/guardian/vulnerability.tsx'),
  '/assets': () => import('../pages/guardian/assets.tsx'),
  '/assets/:id': () => import('../pages/guardian/asset.tsx'),
  '/scanners': () => import('../pages/guardian/scanners.tsx'),
  '/tickets': () => import('../pages/guardian/tickets.tsx'),

  '/indicators': () => import('../pages/intelligence/indicators.tsx'),
  '/indicators/lookup': () => import('../pages/intelligence/lookup.tsx'),
  '/indicators/:id': () => import('../pages/intelligence/indicator.tsx'),
  '/analyses': () => import('../pages/intelligence/analyses.tsx'),
  '/analyses/:id': () => import('../pages/intelligence/analysis.tsx'),
  '/sightings': () => import('../pages/intelligence/sightings.tsx'),
  '/sources': () => import('../pages/intelligence/sources.tsx'),
  '/sources/public': () => import('../pages/intelligence/public-feeds.tsx'),
  '/sources/upload': () => import('../pages/intelligence/upload.tsx'),
  '/lists': () => import('../pages/intelligence/allow-lists.tsx'),
  '/lists/block': () => import('../pages/intelligence/block-lists.tsx'),

  '/cloud': () => import('../pages/cloud/accounts.tsx'),
  '/cloud/scans/:id/:part?': () => import('../pages/cloud/scan.tsx'),
  '/findings': () => import('../pages/cloud/findings.tsx'),
  '/findings/mutes': () => import('../pages/cloud/mutes.tsx'),
  '/compliance': () => import('../pages/cloud/compliance.tsx'),

  '/tools': () => import('../pages/tools/catalog.tsx'),
  '/tools/runs': () => import('../pages/tools/executions.tsx'),
  '/tools/runs/:id': () => import('../pages/tools/execution.tsx'),
  '/tools/providers': () => import('../pages/tools/providers.tsx'),
  '/tools/:id': () => import('../pages/tools/tool.tsx'),

  '/alerts': () => import('../pages/response/alerts.tsx'),
  '/alerts/:id': () => import('../pages/response/alert.tsx'),
  '/cases': () => import('../pages/response/cases.tsx'),
  '/cases/:id': () => import('../pages/response/case.tsx'),
  '/approvals': () => import('../pages/response/approvals.tsx'),
  '/playbooks': () => import('../pages/response/playbooks.tsx'),
  '/playbooks/runs': () => import('../pages/response/runs.tsx'),
  '/playbooks/runs/:id': () => import('../pages/response/run.tsx'),
  '/playbooks/edit/:id?': () => import('../pages/response/playbook.tsx'),

  '/settings': () => import('../pages/settings/members.tsx'),
  '/settings/keys': () => import('../pages/settings/keys.tsx'),
  '/settings/connectors': () => import('../pages/settings/connectors.tsx'),
  '/settings/scope': () => import('../pages/settings/scan-scope.tsx'),
  '/settings/audit': () => import('../pages/settings/audit.tsx'),
  '/settings/users': () => import('../pages/settings/users.tsx'),
  '/settings/account': () => import('../pages/settings/account.tsx'),
  '/sign-on': () => import('../pages/settings/sign-on.tsx'),
};

const routes = Object.entries(PAGES).map(([path, load]) => (
  <Route key={path} path={path} Component={lazy(load)} />
));

export function Pages() {
  return (
    <Routes>
      {routes}
      <Route path="*" Component={Missing} />
    </Routes>
  );
}

function Missing() {
  return (
    <Page title="Not found">
      <Panel>
        <Empty title="There is no such page">
          <Link to="/">Go to the overview</Link>
        </Empty>
      </Panel>
    </Page>
  );
}
