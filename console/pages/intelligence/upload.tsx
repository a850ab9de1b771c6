import { useState } from 'react';
import { Link } from 'react-router';
import { Dropzone } from '../../ui/dropzone.tsx';
import { filledIn, Inputs, oneOf } from '../../ui/fields.tsx';
import { ForMembers } from '../../ui/for-members.tsx';
import { Figure, Page, Panel } from '../../ui/layout.tsx';
import { Notice, Problem } from '../../ui/states.tsx';
import { numberOf } from '../../ui/text.tsx';
import { useImport, Warnings } from '../../ui/upload.tsx';
import { SOURCE_TABS, THREATS, TLPS } from './vocabulary.tsx';

export default function Upload() {
  const [values, setValues] = useState({
    source: '',
    threat_level: oneOf(['', ...THREATS]),
    tlp: oneOf(['', ...TLPS]),
  });
  const { mutate, data, error, progress } = useImport(
    (api, body, { file }: { file: File }) =>
      api.importFeed({
        query: { ...filledIn(values), source: values.source.trim() || file.name },
        body,
      }),
    (api, path) => api.getFeedImport({ path }),
  );
  return (
    <Page title="Sources" tabs={SOURCE_TABS}>
      <ForMembers>
        <Panel isPadded>
          <div className="cards">
            <Inputs
              values={values}
              onChange={setValues}
              fields={{
                source: { label: 'Source', placeholder: "The file's name" },
                threat_level: {
                  label: 'Threat, where the file names none',
                  options: ['', ...THREATS],
                },
                tlp: { label: 'TLP', options: ['', ...TLPS] },
              }}
            />
          </div>
          <Dropzone onFile={(file) => mutate({ file })}>
            A plain list, CSV, STIX, a MISP event, or the dump of a known feed.
          </Dropzone>
          {progress}
          <Problem error={error} />
        </Panel>
      </ForMembers>
      {data && (
        <>
          <Notice tone="green">
            <strong>Imported</strong> as {data.format}.{' '}
            <Link to={`/indicators?${String(new URLSearchParams({ source: data.source }))}`}>
              See its indicators
            </Link>
            .
          </Notice>
          <Warnings of={data.warnings} />
          <div className="tiles">
            {Object.entries({
              New: data.created,
              Updated: data.updated,
              Unchanged: data.unchanged,
              Withdrawn: data.withdrawn,
              Skipped: data.skipped,
            }).map(([label, count]) => (
              <Figure key={label} label={label} value={numberOf(count ?? 0)} />
            ))}
          </div>
        </>
      )}
    </Page>
  );
}
