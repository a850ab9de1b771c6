import { invalid } from '../../platform/errors.ts';
import { streamJson } from '../../platform/files/json-stream.ts';
import { keyPaths } from '../../platform/files/json.ts';
import { Bom } from './cyclonedx.ts';
import type { ReportParser } from './report.ts';

const [COMPONENTS, VULNERABILITIES] = ['components[]', 'vulnerabilities[]'];
// A large document can have `bomFormat` near its end, so its lists give it away too.
const SIGNS = ['bomFormat', `${COMPONENTS}.bom-ref`, `${VULNERABILITIES}.affects[].ref`];

export const cyclonedxJson: ReportParser = {
  format: 'cyclonedx-json',
  scanner: 'cyclonedx',

  recognises(head) {
    const paths = keyPaths(head);
    return (
      SIGNS.some((path) => paths.has(path)) ||
      (paths.has(`${COMPONENTS}.purl`) && paths.has(`${COMPONENTS}.type`))
    );
  },

  async *parse(text, warnings) {
    const bom = new Bom(warnings);
    // The dependencies are streamed only so that they are not held.
    const lists = [COMPONENTS, VULNERABILITIES, 'dependencies[]'];
    for await (const { path, node } of streamJson(text, lists)) {
      if (path === COMPONENTS) bom.addComponent(node);
      else if (path === VULNERABILITIES) bom.addVulnerability(node);
      else if (path) continue;
      else if (node.text('bomFormat')?.toLowerCase() === 'cyclonedx') yield bom.finish(node);
      else throw invalid('The top level has no bomFormat, so this is no CycloneDX document.');
    }
  },
};
