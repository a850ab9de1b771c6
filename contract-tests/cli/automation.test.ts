import assert from 'node:assert/strict';
import { toolCatalog } from '../../generated/tool-catalog.ts';
import { projectPath } from '../../scripts/project.ts';
import { addPlaybook, RUNS } from '../support/playbooks.ts';
import { newTeam } from '../support/server.ts';
import { assertEnds, assertOneLine, job } from './shell.ts';

describe('merlon tool', () => {
  let run;
  before(async () => (run = await job(await newTeam())));

  it('uploads a large file', async () => {
    const { json } = await run('tool hash_calculator - --json', 'a'.repeat(1_000_000));
    // FIPS 180-2, appendix A.3.
    assert.equal(json.results.sha1, '34aa973cd4c4daa4f61eeb2bdbad27316534016f');
  });

  it("makes flags of a tool's schema", async () => {
    const flags = '--skip-private --ignore-domains a.example.com --ignore-domains b.example.com';
    const text = '10.0.0.1 a.example.com b.example.com http://c.example.com/x';
    const { stdout } = await run(`tool ioc_extractor - ${flags}`, text);
    assert.match(stdout, /VALUE\n +url +hxxp:\/\/c\[\.\]example\[\.\]com\/x\nignored: 3\n/);
  });

  it('takes a secret from standard input and never as an argument, and gates on findings', async () => {
    const [piped, argument, help] = await Promise.all([
      run('tool password_strength --password-file - --min-length 20 --fail-on low', 'letmein\n'),
      run('tool password_strength --password letmein'),
      run('tool password_strength --help'),
    ]);
    assertEnds(piped, 1, /Failed: /);
    assertEnds(argument, 2, /unknown option '--password'/);
    assert.match(help.stdout, /--password-file <path>[^]*--min-length <integer>/);
  });

  it('cannot tell when the tool left something unchecked', async () => {
    const dockerfile = 'ARG BASE\nFROM $BASE\n';
    assertEnds(
      await run('tool dockerfile_analyzer - --fail-on critical', dockerfile),
      3,
      /Not checked/,
    );
  });

  it('has no flag of its own that a tool also has', () => {
    const own = ['json', 'server', 'ca_file', 'team', 'fail_on', 'timeout', 'help'];
    const names = toolCatalog.flatMap(({ input }) => Object.keys(input.properties));
    assert.deepEqual(
      names.filter((name) => own.includes(name)),
      [],
    );
  });
});

describe('merlon playbook', () => {
  let team, run;
  before(async () => (run = await job((team = await newTeam()))));

  it('validates files, and gives the place of each fault', async () => {
    const good = projectPath('plugins', 'playbooks', 'triage_indicator.yaml');
    const bad = 'id: a\nname: A\ncategory: malware\nsteps:\n  - id: b\n    action: no.such\n';
    const { code, stdout } = await run(['playbook', 'validate', good, '-'], bad);
    assert.equal(code, 1);
    assert.match(stdout, /^.*triage_indicator\.yaml: valid\n-:6:5: steps.*action names no action/);
  });

  it('runs with typed inputs, and fails when the run does', async () => {
    const id = await addPlaybook(team, {
      allow_concurrent: true,
      inputs: { by: { type: 'number', required: true }, label: { type: 'string' } },
      steps: [
        {
          id: 'look',
          action: 'data.search_telemetry',
          parameters: { limit: '${{ 12 / trigger.by }}' },
        },
      ],
      summary: { label: '${{ trigger.label }}', twice: '${{ trigger.by * 2 }}' },
    });
    const [good, failed, misspelled] = await Promise.all([
      run(`playbook run ${id} --data - --input by=4 --input label=007 --json`, '{"by": 1}'),
      run(`playbook run ${id} --input-file by=-`, '0'),
      run(`playbook run ${id} --input bye=4`),
    ]);
    assert.deepEqual([good.code, good.json.summary], [0, { label: '007', twice: 8 }]);
    assertEnds(failed, 4, /The run \S+ failed/);
    assert.match(failed.stdout, /\nfailed +look /);
    assertOneLine(misspelled, 2, /no input "bye". It takes: by, label/);
  });

  it('stops waiting at its timeout, and leaves the run alone', async () => {
    const steps = [{ id: 'ask', action: 'approval', parameters: { message: 'Go on?' } }];
    const result = await run(`playbook run ${await addPlaybook(team, { steps })} --timeout 3`);
    assertEnds(result, 4, /waits for an approval.*\nmerlon: Gave up after 3 s.* goes on/);
    const [, runId] = /The run (\S+) goes/.exec(result.stderr);
    assert.equal((await team.get(`${RUNS}/${runId}`)).waiting_for, 'approval');
  });
});
