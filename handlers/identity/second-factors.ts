import * as stored from '../../db/identity/second-factors.ts';
import { proveIdentity, requireAccount } from '../../domain/identity/credentials.ts';
import type { Handlers } from '../handler.ts';
import { done, type Identity } from './identity.ts';

export function secondFactorHandlers({ dbFor, secondFactors }: Identity) {
  return {
    async getSecondFactor(_, context) {
      const [db, { userId }] = [dbFor(context), context.caller];
      const enabled = (await requireAccount(db, userId)).has_second_factor === 1;
      const recovery_codes_left = await stored.countRecoveryCodes(db, userId);
      return { status: 200, body: { enabled, recovery_codes_left } };
    },

    async beginSecondFactor({ body }, context) {
      const db = dbFor(context);
      const account = await proveIdentity(db, context.caller, body.current_password);
      return { status: 201, body: await secondFactors.begin(db, account) };
    },

    async confirmSecondFactor({ body }, context) {
      const codes = await secondFactors.confirm(dbFor(context), context.caller, body.code);
      return { status: 200, body: { recovery_codes: codes } };
    },

    async renewRecoveryCodes({ body }, context) {
      const codes = await secondFactors.renewRecoveryCodes(
        dbFor(context),
        context.caller,
        body.code,
      );
      return { status: 200, body: { recovery_codes: codes } };
    },

    async disableSecondFactor({ body }, context) {
      await secondFactors.disable(dbFor(context), context.caller, body.code);
      return done('The second factor is off.');
    },
  } satisfies Partial<Handlers>;
}
