// The ceiling: node:https alone, sending a fixed body under Merlon's certificate.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';

const { DATA_DIR = '', PORT } = process.env;
const [cert, key] = ['pem', 'key'].map((kind) => readFileSync(`${DATA_DIR}/tls/server.${kind}`));
const body = process.argv[2];

createServer({ cert, key }, (_, response) => {
  response.setHeader('Content-Type', 'application/json').end(body);
}).listen(Number(PORT), '127.0.0.1', () => console.log('It is ready.'));
