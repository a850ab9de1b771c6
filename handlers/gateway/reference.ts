import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Refusal } from '../../platform/errors.ts';
import { PACKAGE_ROOT } from '../../platform/package.ts';
import type { Handlers } from '../handler.ts';

const PAGE = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Merlon API</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="/docs/swagger-ui.css" />
  </head>
  <body>
    <div id="reference"></div>
    <script src="/docs/swagger-ui-bundle.js"></script>
    <script src="/docs/start.js"></script>
  </body>
</html>
`;

// Unless validatorUrl is null, Swagger UI sends the document's address to an outside validator.
const START = `SwaggerUIBundle({ url: '/openapi.json', dom_id: '#reference', validatorUrl: null });\n`;

function swaggerFile(name: string): Promise<string> {
  return readFile(createRequire(import.meta.url).resolve(`swagger-ui-dist/${name}`), 'utf8');
}

export const referenceHandlers = {
  async getOpenApi() {
    const text = await readFile(join(PACKAGE_ROOT, 'generated', 'openapi.json'), 'utf8');
    return {
      status: 200,
      body: JSON.parse(text) as { openapi: string; paths: Record<string, never> },
    };
  },

  getDocs: () => ({ status: 200, type: 'text/html', body: PAGE }),

  async getDocsFile({ path: { file } }) {
    switch (file) {
      case 'start.js':
        return { status: 200, type: 'text/javascript', body: START };
      case 'swagger-ui-bundle.js':
        return { status: 200, type: 'text/javascript', body: await swaggerFile(file) };
      case 'swagger-ui.css':
        return { status: 200, type: 'text/css', body: await swaggerFile(file) };
      default:
        throw new Refusal('NotFound', 'The API reference has no such file.');
    }
  },
} satisfies Partial<Handlers>;
