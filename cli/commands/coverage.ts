import { type ApiOptions, withClient } from '../api/session.ts';
import { conclude } from '../gate.ts';
import { paragraphs } from '../terminal/output.ts';
import { table } from '../terminal/table.ts';
import { counted } from '../terminal/text.ts';

export interface Options extends ApiOptions {
  days: number;
  failOn?: 'blind';
}

export function run(options: Options): Promise<void> {
  return withClient(options, async (client) => {
    const { body } = await client.getCoverage({ query: { days: options.days } });
    const rows = body.areas.flatMap(({ area, blind_spots }) =>
      blind_spots.map(({ name, problem, since, detail }) => [
        area,
        name,
        problem,
        since?.slice(0, 10),
        detail,
      ]),
    );
    const notesOf = (status: string) =>
      body.areas.flatMap((each) =>
        each.status === status ? `${each.area}: ${each.note ?? ''}` : [],
      );
    conclude(options, {
      data: body,
      lines: () =>
        paragraphs(
          table(['Area', 'What', 'Problem', 'Last worked', 'Detail'], rows),
          notesOf('not_set_up'),
          [`${counted(body.blind_spots, 'blind spot')}.`],
        ),
      unknown: notesOf('unknown'),
      found: body.blind_spots,
    });
  });
}
