import { useNavigate } from 'react-router';
import { FormAction } from '../../ui/actions.tsx';
import { oneOf } from '../../ui/fields.tsx';
import { TLPS } from './vocabulary.tsx';

const PAPS = ['clear', 'green', 'amber', 'red'] as const;

export function AnalyseAction({
  value,
  tlp,
  look,
}: {
  value?: string;
  tlp?: (typeof TLPS)[number] | null;
  look?: 'primary' | 'row';
}) {
  const navigate = useNavigate();
  return (
    <FormAction
      label={value ? 'Analyse' : 'New analysis'}
      verb="Analyse"
      look={look}
      initial={{ value: value ?? '', tlp: oneOf(TLPS, tlp ?? 'amber'), pap: oneOf(PAPS, 'amber') }}
      fields={{
        value: !value && {
          label: 'Value',
          isRequired: true,
          hint: 'An address, domain, URL, hash or email address.',
        },
        tlp: {
          label: 'TLP',
          options: TLPS,
          hint: 'From amber+strict on, nothing leaves the machine.',
        },
        pap: {
          label: 'PAP',
          options: PAPS,
          hint: 'Green and clear may touch the suspect host. Red uses only what is stored.',
        },
      }}
      submit={async (api, { value, ...marks }) => {
        // The server's normaliser knows its type.
        const [read] = (await api.lookUpIndicators({ body: { indicators: [value] } })).body.results;
        if (!read?.type || read.type === 'cidr')
          throw new Error('That is no address, domain, URL, hash or email address.');
        const { body } = await api.analyzeIndicator({
          body: { ioc: { type: read.type, value: read.normalized ?? value }, ...marks },
        });
        await navigate(`/analyses/${body.task_id}`);
      }}
    />
  );
}
