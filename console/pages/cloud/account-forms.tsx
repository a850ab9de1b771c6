import { useNavigate } from 'react-router';
import { useApi } from '../../api/hooks.ts';
import { save } from '../../api/transfer.ts';
import { Action, FormAction } from '../../ui/actions.tsx';
import { filledIn, listIn, oneOf } from '../../ui/fields.tsx';

const SCHEDULES = ['', 'hourly', 'daily', 'weekly'] as const;
const REGIONS = { label: 'Regions', hint: 'Separated by commas, or "all".', isRequired: true };

export function PolicyDownload() {
  return (
    <Action
      label="IAM policy"
      need="viewer"
      run={async (api) => save('merlon-scan-policy.json', await api.getCloudScanPolicy())}
    />
  );
}

export function SaveAccount() {
  const setUp = useApi('getCloudAccountSetup').data;
  const needsKeys = !setUp?.may_use_host_identity;
  return (
    <FormAction
      label="Connect an account"
      verb="Save"
      look="primary"
      need="admin"
      initial={{
        name: '',
        role_arn: '',
        access_key_id: '',
        secret_access_key: '',
        regions: 'all',
        schedule: oneOf(SCHEDULES, 'daily'),
      }}
      fields={{
        name: { label: 'Name', isRequired: true },
        role_arn: {
          label: 'Role',
          isRequired: true,
          placeholder: 'arn:aws:iam::123456789012:role/merlon',
        },
        access_key_id: {
          label: 'Access key id',
          isRequired: needsKeys,
          hint: needsKeys
            ? 'Of a user who may assume the role.'
            : "Leave it blank to use the server's own identity.",
        },
        secret_access_key: { label: 'Secret access key', kind: 'password', isRequired: needsKeys },
        regions: REGIONS,
        schedule: { label: 'Scan it', options: SCHEDULES },
      }}
      submit={(api, { access_key_id, secret_access_key, regions, ...values }) =>
        api.saveCloudAccount({
          body: {
            ...filledIn(values),
            regions: listIn(regions),
            ...(access_key_id && {
              credentials: { access_key_id, secret_access_key },
              external_id: setUp?.external_id,
            }),
          },
        })
      }
    >
      Make a role with the IAM policy from this page, and let it require the external id{' '}
      <code>{setUp?.external_id}</code>.
    </FormAction>
  );
}

export function ScanOnce() {
  const navigate = useNavigate();
  return (
    <FormAction
      label="Scan once"
      verb="Scan"
      initial={{
        account_id: '',
        access_key_id: '',
        secret_access_key: '',
        session_token: '',
        regions: 'all',
      }}
      fields={{
        account_id: { label: 'Account id', isRequired: true },
        access_key_id: { label: 'Access key id', isRequired: true },
        secret_access_key: { label: 'Secret access key', kind: 'password', isRequired: true },
        session_token: { label: 'Session token, if the keys are temporary', kind: 'password' },
        regions: REGIONS,
      }}
      submit={async (api, { account_id, regions, ...keys }) => {
        const { body } = await api.startCloudScan({
          body: {
            provider: 'aws',
            account_id,
            regions: listIn(regions),
            credentials: filledIn(keys),
          },
        });
        await navigate(`/cloud/scans/${body.scan_id}`);
      }}
    >
      The keys are erased when the scan ends.
    </FormAction>
  );
}
