// The operations of specs/internal.yaml.
import type { Access } from '../../domain/identity/access.ts';
import { type OperationId, operations } from '../../generated/internal/operations.ts';
import type { operations as Exchanges } from '../../generated/internal/types.ts';
import { validators } from '../../generated/internal/validators.ts';
import { invalid } from '../../platform/errors.ts';
import type { Settings } from '../../platform/settings.ts';
import type { Route } from '../answer.ts';
import { readBody } from '../read-body.ts';
import type { Reply } from '../send-reply.ts';
import { validateInput } from '../validate-input.ts';
import { toAuthorization } from './authorization.ts';
import { checkFromGateway } from './trusted-headers.ts';

type Credential = Exchanges['authorizeCredential']['requestBody']['content']['application/json'];

export type InternalHandlers = Partial<
  Record<OperationId, (input: { body: never }) => Promise<Reply> | Reply>
>;

/** A route for each of the handlers. */
export function internalRoutes(handlers: InternalHandlers, settings: Settings): Route[] {
  return Object.values(operations).flatMap((operation): Route[] => {
    const handler = handlers[operation.id];
    if (!handler) return [];
    const serve: Route['serve'] = async ({ request }) => {
      if (operation.role === 'gateway') checkFromGateway(request, settings);
      request.body = await readBody(operation, request, settings);
      const { body } = validateInput(validators[operation.id], [], request);
      return handler({ body: body as never });
    };
    return [{ operation, serve }];
  });
}

export function identityInternalHandlers(access: Access): InternalHandlers {
  function callerOf({ token, api_key, accepts_ended_login: acceptsEndedLogin }: Credential) {
    if (token && !api_key) return access.ofToken(token, { acceptsEndedLogin });
    if (api_key && !token) return access.ofKey(api_key);
    throw invalid('Send either token or api_key.');
  }
  return {
    authorizeCredential: async ({ body }) => ({
      status: 200,
      body: toAuthorization(await callerOf(body)),
    }),
    getAccessRevision: async () => ({ status: 200, body: { revision: await access.revision() } }),
  };
}
