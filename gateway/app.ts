import { IncomingMessage, ServerResponse } from 'node:http';
import express, {
  type Express,
  type NextFunction,
  type Request,
  type RequestHandler,
  type Response,
  Router,
} from 'express';
import { entryIn } from '../kernel/collections.ts';
import { invalid, Refusal } from '../platform/errors.ts';
import { answer, type Exchange, type Front, type Route } from './answer.ts';
import { answerPreflight, isPreflight } from './cors.ts';

// As in /api/v1/guardian/assets, with the empty one before the first slash.
const STEM_SEGMENTS = 5;

/**
 * The only place where routes are registered, and each is an operation of the generated tables.
 * `screen` may refuse a request that matches none, before it is told so.
 */
export function createApp(front: Front, routes: Route[], screen?: (request: Request) => void) {
  const app = express().disable('x-powered-by').disable('etag');
  const refuse = (request: Request, response: Response, serve: Route['serve']) =>
    answer(front, request, response, {
      serve(exchange) {
        screen?.(request);
        return serve(exchange);
      },
    });

  function routerOf(paths: [string, Route[]][]): Router {
    const router = Router({ caseSensitive: true });
    for (const [path, here] of paths) {
      const registered = router.route(path.replace(/\{(\w+)\}/g, ':$1'));
      for (const route of here)
        registered[route.operation.method]((request, response) =>
          answer(front, request, response, route),
        );
      const allowed = here.map(({ operation }) => operation.method.toUpperCase()).join(', ');
      registered.all((request, response) =>
        refuse(request, response, (exchange) => answerOtherMethod(front, allowed, exchange)),
      );
    }
    return router;
  }

  app.use(byStem(byPath(routes), routerOf));
  app.use((request, response) =>
    refuse(request, response, () => {
      throw new Refusal('NotFound', 'There is no such path. /docs lists them all.');
    }),
  );
  // Express knows an error handler by its four parameters.
  app.use((error: unknown, request: Request, response: Response, _next: NextFunction) =>
    refuse(request, response, () => {
      throw error instanceof URIError ? invalid('The path has a broken % escape.') : error;
    }),
  );
  return app;
}

function answerOtherMethod({ settings }: Front, allowed: string, { request, headers }: Exchange) {
  if (isPreflight(request)) return answerPreflight(request, settings.CORS_ORIGINS, allowed);
  headers.Allow = allowed;
  throw new Refusal('MethodNotAllowed', `This path takes ${allowed}.`);
}

/** Express tries each path in turn, so a request is offered only to those that start as its own does. */
function byStem(
  paths: [string, Route[]][],
  routerOf: (some: typeof paths) => Router,
): RequestHandler {
  const stemOf = (path: string) => path.split('/', STEM_SEGMENTS).join('/');
  const stems = new Set(paths.map(([path]) => stemOf(path)));
  const fits = (stem: string, path: string) => {
    const segments = stem.split('/');
    return stemOf(path)
      .split('/')
      .every((own, index) => own === segments[index] || own.startsWith('{'));
  };
  const routers = new Map<string, Router>();
  return (request, response, next) => {
    const asked = stemOf(request.path);
    const stem = stems.has(asked) ? asked : 'any';
    const some = () => paths.filter(([path]) => stem === 'any' || fits(stem, path));
    entryIn(routers, stem, () => routerOf(some()))(request, response, next);
  };
}

/** Where two paths first differ, a literal segment goes before a parameter. */
function byPath(routes: Route[]): [string, Route[]][] {
  const grouped = new Map<string, Route[]>();
  for (const route of routes) entryIn(grouped, route.operation.path, () => []).push(route);
  return [...grouped].sort(([a], [b]) => (a < b ? -1 : 1)); // "{" sorts after letters and digits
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
