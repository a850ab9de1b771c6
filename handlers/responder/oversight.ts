import { type Calls, requesterOf } from '../../domain/calls.ts';
import { coverageOf } from '../../domain/responder/oversight/coverage.ts';
import { datesOf } from '../../domain/responder/oversight/period.ts';
import { publicPartOf, signingKeyOf } from '../../platform/evidence/format.ts';
import type { Keyring } from '../../platform/keyring.ts';
import type { Handlers, TeamContext } from '../handler.ts';

// Few requests need the report and the archive, so their code loads with the first.
const evidence = () => import('../../domain/responder/oversight/evidence.ts');

export function oversightHandlers(calls: Calls, keyring: Keyring) {
  // They read every service, and may see no more than their caller.
  const clientOf = ({ db, caller, membership }: TeamContext) =>
    calls(db, { ...requesterOf(caller), role: membership.role });
  const keyOf = ({ db }: TeamContext) => signingKeyOf(keyring.keyFor('evidence'), db.teamId);
  const saveAs = (name: string) => ({ 'Content-Disposition': `attachment; filename="${name}"` });

  return {
    async getCoverage({ query }, context) {
      return { status: 200, body: await coverageOf(clientOf(context), query.days) };
    },

    async getPeriodReport({ query }, context) {
      const dates = datesOf(query);
      const body = await (await evidence()).reportOf(clientOf(context), context.db.teamId, dates);
      return {
        status: 200,
        headers: saveAs(`report-${dates.from}-${dates.to}.html`),
        type: 'text/html',
        body,
      };
    },

    async exportEvidence({ query }, context) {
      const dates = datesOf(query);
      const order = {
        dates,
        team_id: context.db.teamId,
        generated_by: context.caller.email,
        key: keyOf(context),
      };
      const body = await (await evidence()).evidenceOf(clientOf(context), order);
      return {
        status: 200,
        headers: saveAs(`evidence-${dates.from}-${dates.to}.zip`),
        type: 'application/zip',
        body,
      };
    },

    getEvidenceKey: (_, context) => ({ status: 200, body: publicPartOf(keyOf(context)) }),
  } satisfies Partial<Handlers>;
}
