import { Link } from 'react-router';
import { useApi } from '../../api/hooks.ts';
import { useViewer } from '../../api/viewer.ts';
import { SAMPLE_TEAM } from '../../sample/name.ts';
import { SampleOffer } from '../../sample/offer.tsx';
import { Panel } from '../../ui/layout.tsx';
import { Tag } from '../../ui/tag.tsx';

const STEPS = [
  [
    'hasReport',
    'Import a report',
    '/vulnerabilities/import',
    'Drop in a file from Trivy, Nessus, Nmap or a dozen other scanners, and see what to fix first.',
  ],
  [
    'hasFeed',
    'Add a threat feed',
    '/sources/public',
    'Turn on a public feed or upload your own, to look values up and match your telemetry.',
  ],
  [
    'hasCloud',
    'Connect a cloud account',
    '/cloud',
    'Scan an AWS account, read-only, for what is exposed, unencrypted or unlogged.',
  ],
] as const;

/** Each is `undefined` while that is not known. */
export function useSetUp() {
  const query = { limit: 1 };
  const lists = [
    useApi('listAssets', { query: { ...query, scan_status: 'scanned' } }),
    useApi('listSources', { query: { limit: 200 } }),
    useApi('listCloudScans', { query }),
    useApi('listVulnerabilities', { query }),
  ];
  const [hasAsset, hasFeed, hasCloud, hasFinding] = lists.map(({ data }) => data && data.count > 0);
  const hasReport = hasFinding || hasAsset;
  const isEmpty = [hasReport, hasFeed, hasCloud].every((has) => has === false);
  return {
    hasReport,
    hasFeed,
    hasCloud,
    isEmpty,
    // A failed read is pending again whenever it is repeated, as the figures do on being drawn.
    isPending: lists.some(({ isFetched }) => !isFetched),
  };
}

export function FirstSteps(setUp: ReturnType<typeof useSetUp>) {
  const { team } = useViewer();
  const left = STEPS.filter(([name]) => setUp[name] === false);
  if (left.length === 0 || team.name === SAMPLE_TEAM) return null;
  if (!setUp.isEmpty)
    return (
      <p className="muted">
        Not set up yet:
        {left.map(([name, title, to]) => (
          <Link key={name} to={to} style={{ marginLeft: 12 }}>
            {title}
          </Link>
        ))}
      </p>
    );
  return (
    <>
      <p className="muted">Merlon knows nothing of your systems yet. Begin with any of these.</p>
      <div className="cards filling">
        {STEPS.map(([name, title, to, text], index) => (
          <Link key={name} to={to} className="panel padded">
            <div>
              <Tag value="step" tone="blue" label={`Step ${index + 1}`} />
            </div>
            <h2>{title}</h2>
            <p className="muted">{text}</p>
          </Link>
        ))}
      </div>
      <Panel title="Just looking?" isPadded>
        <p className="muted">
          Sample data goes into a team of its own, which is marked on every page and can be removed
          at any time.
        </p>
        <div>
          <SampleOffer />
        </div>
      </Panel>
    </>
  );
}
