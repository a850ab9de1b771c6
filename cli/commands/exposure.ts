import { type ApiOptions, withClient } from '../api/session.ts';
import { conclude } from '../gate.ts';
import { paragraphs } from '../terminal/output.ts';
import { table } from '../terminal/table.ts';

export interface Options extends ApiOptions {
  failOn?: 'match';
}

const BASES = { finding: 'found', same_version: 'version found elsewhere', same_name: 'name only' };

export function run(asked: string, options: Options): Promise<void> {
  return withClient(options, async (client) => {
    // A mistyped CVE must be refused, and not searched for as a product.
    const query = /^\s*cve\W*\d/i.test(asked) ? { cve: asked } : { product: asked };
    const { body } = await client.getExposure({ query });
    const rows = body.matches.map((each) => [
      each.asset_name,
      each.owner,
      each.exposure,
      each.component,
      each.version,
      BASES[each.basis],
    ]);
    conclude(options, {
      data: body,
      lines: () =>
        paragraphs(table(['Asset', 'Owner', 'Exposure', 'Component', 'Version', 'Basis'], rows), [
          body.summary,
        ]),
      unknown: body.unchecked,
      found: body.asset_count,
    });
  });
}
