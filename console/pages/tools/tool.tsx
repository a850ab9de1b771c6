import { Button } from '@mantine/core';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { bytesOf } from '../../api/transfer.ts';
import { Form } from '../../ui/actions.tsx';
import { Detail } from '../../ui/detail.tsx';
import { Dropzone } from '../../ui/dropzone.tsx';
import { ForMembers } from '../../ui/for-members.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { dataOf, fieldsOf, type ObjectSchema, valuesOf } from '../../ui/schema-form.ts';
import { Notice } from '../../ui/states.tsx';
import { Tag } from '../../ui/tag.tsx';
import { countOf } from '../../ui/text.tsx';
import { usePathPart } from '../../ui/path-part.ts';

const PARENT: [string, string] = ['Tools', '/tools'];

export default function ToolPage() {
  return (
    <Detail query={useApi('getTool', { path: { tool_id: usePathPart() } })} parent={PARENT}>
      {(tool) => (
        <Page title={tool.name} parent={PARENT} summary={<Tag value={tool.category} />}>
          {tool.status !== 'active' && (
            <Notice>
              {tool.status_reason} See <Link to="/tools/providers">the providers</Link>.
            </Notice>
          )}
          <div className="with-aside">
            <div>
              <ForMembers>
                <RunForm tool={tool} />
              </ForMembers>
            </div>
            <Panel
              title="About"
              isPadded
              actions={<Link to={`/tools/runs?tool_id=${tool.id}`}>Its runs</Link>}
            >
              <p>{tool.description.replaceAll('`', '')}</p>
              {tool.limits && (
                <>
                  <h3>Limits</h3>
                  <p className="muted">{tool.limits.replaceAll('`', '')}</p>
                </>
              )}
            </Panel>
          </div>
        </Page>
      )}
    </Detail>
  );
}

function RunForm({ tool }: { tool: Schemas['ToolDetail'] }) {
  const navigate = useNavigate();
  const [file, setFile] = useState<File>();
  const [isExample, setExample] = useState(false);
  const schema = tool.input_schema as ObjectSchema;
  const takesFile = schema.properties?.file_id !== undefined;
  const initial = valuesOf(schema, isExample ? tool.example : {});
  // A file stands in for the three ways to give content.
  const hidden = takesFile
    ? ['file_id', (file ?? !initial.base64) && 'base64', file && 'text']
    : [];
  const fields = Object.fromEntries(
    Object.entries(fieldsOf(schema)).filter(([name]) => !hidden.includes(name)),
  );
  const example = (
    <Button variant="default" onClick={() => setExample(!isExample)}>
      {isExample ? 'Clear' : 'Fill in the example'}
    </Button>
  );
  return (
    <Panel title="Parameters" isPadded actions={example}>
      {takesFile && !file && <Dropzone onFile={setFile}>Or paste its text below.</Dropzone>}
      {file && (
        <Notice
          tone="blue"
          action={
            <Button variant="default" onClick={() => setFile(undefined)}>
              Remove
            </Button>
          }
        >
          {file.name}, {countOf(file.size, 'byte')}
        </Notice>
      )}
      <Form
        key={String(isExample)}
        verb="Run"
        initial={initial}
        fields={fields}
        submit={async (api, values) => {
          const file_id = file && (await api.uploadToolFile({ body: await bytesOf(file) })).body.id;
          const parameters = dataOf(
            schema,
            file_id ? { ...values, text: '', base64: '', file_id } : values,
          );
          const { body } = await api.executeTool({
            path: { tool_id: tool.id },
            body: { parameters, async_mode: true },
          });
          await navigate(`/tools/runs/${body.execution_id}`);
        }}
      />
    </Panel>
  );
}
