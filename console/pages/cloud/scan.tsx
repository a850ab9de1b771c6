import { isWorking, useApi } from '../../api/hooks.ts';
import { save } from '../../api/transfer.ts';
import { Action, FormAction } from '../../ui/actions.tsx';
import { Detail } from '../../ui/detail.tsx';
import { oneOf } from '../../ui/fields.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { Problem } from '../../ui/states.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Time } from '../../ui/text.tsx';
import { Warnings } from '../../ui/upload.tsx';
import { usePathPart } from '../../ui/path-part.ts';
import { ScanProgress, Unread } from './common.tsx';
import { Requirements } from './requirements.tsx';
import { Changes, Coverage, Results } from './scan-parts.tsx';

const PARENT: [string, string] = ['Cloud accounts and scans', '/cloud'];
const FORMATS = ['html', 'csv', 'ocsf', 'sarif'] as const;
const PARTS = new Map([
  ['changes', Changes],
  ['compliance', Requirements],
  ['coverage', Coverage],
]);

export default function ScanPage() {
  const path = { scan_id: usePathPart() };
  const Part = PARTS.get(usePathPart('part')) ?? Results;
  const here = `/cloud/scans/${path.scan_id}`;
  const tabs = {
    [here]: 'Results',
    [`${here}/changes`]: 'Changes',
    [`${here}/compliance`]: 'Compliance',
    [`${here}/coverage`]: 'Coverage',
  };
  const download = (
    <FormAction
      label="Export"
      need="viewer"
      initial={{ format: oneOf(FORMATS) }}
      fields={{ format: { label: 'Format', options: FORMATS } }}
      submit={async (api, query) =>
        save(
          `cloud-scan.${query.format.replace('ocsf', 'json')}`,
          await api.exportCloudScan({ path, query }),
        )
      }
    />
  );
  return (
    <Detail query={useApi('getCloudScan', { path }, { isLive: isWorking })} parent={PARENT}>
      {(scan) => {
        const isComplete = scan.status === 'completed';
        return (
          <Page
            title={`Scan of ${scan.account_name ?? scan.account_id}`}
            parent={PARENT}
            tabs={isComplete ? tabs : undefined}
            summary={
              <>
                <Tag value={scan.status} />
                <Time at={scan.started_at} />
                <span>{scan.regions.join(', ')}</span>
              </>
            }
            actions={
              isWorking(scan) ? (
                <Action label="Cancel" run={(api) => api.cancelCloudScan({ path })} />
              ) : (
                isComplete && download
              )
            }
          >
            <Problem error={scan.error} />
            <Warnings of={scan.warnings} />
            <Unread count={scan.error_checks} />
            {isWorking(scan) && (
              <Panel isPadded>
                <ScanProgress of={scan.progress} />
              </Panel>
            )}
            {isComplete && <Part scan={scan} />}
          </Page>
        );
      }}
    </Detail>
  );
}
