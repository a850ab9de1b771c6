// The baseline: Express, express-openapi-validator, jsonwebtoken and Knex, each used as its own
// documentation shows, doing the same read on the same database. It checks no reply and logs nothing.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import express from 'express';
import { middleware } from 'express-openapi-validator';
import jwt from 'jsonwebtoken';
import createKnex from 'knex';
import { toAsset } from '../../db/guardian/assets.ts';
import { type AssetRow, cveOf, LEADING_FIRST } from '../../db/guardian/rows.ts';
import { severityAt } from '../../kernel/severity.ts';
import { projectPath } from '../project.ts';

const { DATA_DIR = '', PORT, JWT_SECRET_KEY = '' } = process.env;
const [cert, key] = ['pem', 'key'].map((kind) => readFileSync(`${DATA_DIR}/tls/server.${kind}`));
const connection = { filename: `${DATA_DIR}/merlon.db` };
const knex = createKnex({ client: 'better-sqlite3', useNullAsDefault: true, connection });

const app = express();
app.use(middleware({ apiSpec: projectPath('generated', 'bundles', 'guardian.json') }));

app.get('/api/v1/guardian/assets/:id/', async (request, response) => {
  const token = request.headers.authorization?.replace('Bearer ', '') ?? '';
  const claims = jwt.verify(token, JWT_SECRET_KEY, {
    algorithms: ['HS256'],
    audience: 'merlon:auth',
  });
  const { team_id } = await knex('logins')
    .join('users', 'users.id', 'logins.user_id')
    .join('memberships', 'memberships.user_id', 'users.id')
    .where({ 'logins.id': (claims as jwt.JwtPayload).jti, ended_at: null, is_active: 1 })
    .first<{ team_id: string }>('team_id');

  const { id } = request.params;
  const asset = await knex('assets').where({ team_id, id }).first<AssetRow>();
  const findings = await knex('occurrences as o')
    .join('vulnerabilities as v', { 'v.team_id': 'o.team_id', 'v.id': 'o.vulnerability_id' })
    .where({ 'o.team_id': team_id, asset_id: id })
    .orderByRaw(LEADING_FIRST)
    .select<{ identifier: string; severity: number }[]>(
      'v.id',
      'title',
      'identifier',
      'o.severity',
      'o.cvss_score',
      'o.status',
    );
  const scans = await knex('scans')
    .where({ team_id, asset_id: id })
    .orderBy('id', 'desc')
    .limit(20)
    .select('id', 'scanner as scanner_name', 'target', 'status', 'vulnerabilities_found')
    .select<object[]>('started_at', 'completed_at', 'imported_at');

  const vulnerabilities = findings.map(({ identifier, severity, ...rest }) => ({
    ...rest,
    cve_id: cveOf(identifier),
    severity: severityAt(severity),
  }));
  response.json({ ...toAsset(asset), vulnerabilities, scan_history: scans });
});

createServer({ cert, key }, app).listen(Number(PORT), '127.0.0.1', () =>
  console.log('It is ready.'),
);
