import { IncomingMessage, ServerResponse } from 'node:http';
import express, { type Express, type NextFunction, type Request, type Response } from 'express';
import { type Operation, operations } from '../generated/operations.ts';
import { invalid, Refusal } from '../platform/errors.ts';
import { answer, type Gateway } from './answer.ts';
import { answerPreflight, isPreflight } from './cors.ts';
import { serveOperation } from './pipeline.ts';

/** The only place where routes are registered, and the operation table is its only input. */
export function createApp(gateway: Gateway): Express {
  const app = express().disable('x-powered-by').disable('etag').enable('case sensitive routing');

  for (const [path, here] of operationsByPath()) {
    const route = app.route(path.replace(/\{(\w+)\}/g, ':$1'));
    for (const operation of here) {
      if (!(operation.id in gateway.handlers)) throw new Error(`${operation.id} has no handler`);
      route[operation.method]((request, response) =>
        answer(gateway, request, response, (exchange) =>
          serveOperation(gateway, operation, exchange),
        ),
      );
    }
    const allowed = here.map(({ method }) => method.toUpperCase()).join(', ');
    route.all((request, response) =>
      answer(gateway, request, response, ({ headers }) => {
        if (isPreflight(request))
          return answerPreflight(request, gateway.settings.CORS_ORIGINS, allowed);
        headers.Allow = allowed;
        throw new Refusal('MethodNotAllowed', `This path takes ${allowed}.`);
      }),
    );
  }

  app.use((request, response) => {
    const refusal = new Refusal('NotFound', 'There is no such path. /docs lists them all.');
    return refuseRequest(gateway, refusal, request, response);
  });
  // Express knows an error handler by its four parameters.
  app.use((error: unknown, request: Request, response: Response, _next: NextFunction) => {
    const cause = error instanceof URIError ? invalid('The path has a broken % escape.') : error;
    return refuseRequest(gateway, cause, request, response);
  });
  return app;
}

function refuseRequest(gateway: Gateway, error: unknown, request: Request, response: Response) {
  return answer(gateway, request, response, () => {
    throw error;
  });
}

/** Where two paths first differ, a literal segment goes before a parameter. */
function operationsByPath(): [string, Operation[]][] {
  const byPath = new Map<string, Operation[]>();
  for (const operation of Object.values(operations)) {
    byPath.set(operation.path, [...(byPath.get(operation.path) ?? []), operation]);
  }
  return [...byPath].sort(([a], [b]) => (a < b ? -1 : 1)); // "{" sorts after letters and digits
}

/**
 * Express sets the prototype of every request and response, which costs more than all else that it
 * does. When the server makes them with that prototype already, there is nothing left to set.
 */
export function messageClassesFor(app: Express) {
  class GatewayRequest extends IncomingMessage {}
  class GatewayResponse extends ServerResponse<GatewayRequest> {}
  app.request = Object.setPrototypeOf(GatewayRequest.prototype, app.request) as Request;
  app.response = Object.setPrototypeOf(GatewayResponse.prototype, app.response) as Response;
  return { IncomingMessage: GatewayRequest, ServerResponse: GatewayResponse };
}
