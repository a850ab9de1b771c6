import { useNavigate } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { FormAction } from '../../ui/actions.tsx';
import { listIn, oneOf } from '../../ui/fields.tsx';

export const ASSET_TYPES = ['server', 'network', 'application', 'database', 'container'] as const;
const CRITICALITIES = ['', 'low', 'medium', 'high', 'critical'] as const;
const EXPOSURES = ['', 'internal', 'internet'] as const;

export function AssetForm({ asset }: { asset?: Schemas['Asset'] }) {
  const navigate = useNavigate();
  const initial = {
    name: asset?.name ?? '',
    asset_type: oneOf(ASSET_TYPES, asset?.asset_type),
    ip_address: asset?.ip_address ?? '',
    hostname: asset?.hostname ?? '',
    owner: asset?.owner ?? '',
    criticality: oneOf(CRITICALITIES, asset?.criticality ?? ''),
    exposure: oneOf(EXPOSURES, asset?.exposure ?? ''),
    tags: asset?.tags.join(', ') ?? '',
  };
  return (
    <FormAction
      label={asset ? 'Edit' : 'New asset'}
      verb="Save"
      initial={initial}
      fields={{
        name: { label: 'Name', isRequired: true },
        asset_type: { label: 'Type', options: ASSET_TYPES },
        ip_address: { label: 'IP address' },
        hostname: { label: 'Host name' },
        owner: { label: 'Owner' },
        criticality: {
          label: 'Criticality',
          options: CRITICALITIES,
          hint: 'This and the exposure move its vulnerabilities up or down the list.',
        },
        exposure: { label: 'Exposure', options: EXPOSURES },
        tags: { label: 'Tags', hint: 'Separated by commas.' },
      }}
      submit={async (
        api,
        { ip_address, hostname, owner, criticality, exposure, tags, ...rest },
        changed,
      ) => {
        const body = {
          ...rest,
          ip_address: ip_address || null,
          hostname: hostname || null,
          owner: owner || null,
          criticality: criticality || null,
          exposure: exposure || null,
          tags: listIn(tags),
        };
        if (asset) await api.updateAsset({ path: { id: asset.id }, body: changed(body) });
        else await navigate(`/assets/${(await api.createAsset({ body })).body.id}`);
      }}
    />
  );
}
