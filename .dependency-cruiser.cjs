// Imports run one way. Each folder may use itself and the folders listed for it.
const BASE = ['platform', 'kernel', 'generated'];
const MAY_IMPORT = {
  cli: ['app', 'client', ...BASE],
  app: ['gateway', 'handlers', 'domain', 'db', 'plugins', ...BASE],
  gateway: ['handlers', 'domain', 'db', ...BASE],
  handlers: ['domain', 'db', ...BASE],
  domain: ['db', 'plugins', ...BASE],
  db: BASE,
  plugins: BASE,
  platform: ['kernel', 'generated'],
  kernel: ['generated'],
  client: ['generated'],
  console: ['client', 'kernel', 'generated', 'examples'],
  generated: [],
};

const SERVICES = 'identity|guardian|data|tools|agents|responder|cspm';
const SERVICE_LAYERS = 'handlers|domain|db';

function only(name, packages, folders) {
  return {
    name,
    severity: 'error',
    from: { pathNot: `^(${folders})` },
    to: { path: `^(|node_modules/|node_modules/@types/)(${packages})(/|$)` },
  };
}

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `layer-${folder}`,
      severity: 'error',
      from: { path: `^${folder}/` },
      to: { dependencyTypes: ['local'], pathNot: `^(${[folder, ...allowed].join('|')})/` },
    })),
    {
      name: 'services-stay-apart',
      severity: 'error',
      from: { path: `^(?:${SERVICE_LAYERS})/(${SERVICES})/` },
      to: { path: `^(${SERVICE_LAYERS})/(${SERVICES})/`, pathNot: `^(${SERVICE_LAYERS})/$1/` },
    },
    {
      name: 'features-are-team-bound',
      severity: 'error',
      from: {
        path: `^(${SERVICE_LAYERS})/(${SERVICES}|imports)/`,
        pathNot: `^(${SERVICE_LAYERS})/identity/`,
      },
      to: { path: '^db/(database|system-db)\\.ts$' },
    },
    only('sql-stays-in-db', 'knex|pg|better-sqlite3', 'db/'),
    only('express-stays-in-gateway', 'express', 'gateway/'),
    only('servers-stay-in-gateway', 'https?|tls', 'gateway/|platform/|cli/api/transport'),
    only(
      'sockets-stay-in-platform',
      'undici|net|dns|dgram|http2|child_process',
      'platform/|gateway/listen',
    ),
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'resolves', severity: 'error', from: {}, to: { couldNotResolve: true } },
    {
      name: 'no-development-packages',
      severity: 'error',
      from: { pathNot: '^console/' }, // its libraries are built into it
      to: { dependencyTypes: ['npm-dev', 'npm-no-pkg'], dependencyTypesNot: ['type-only'] },
    },
  ],
  options: {
    exclude: '\\.test\\.ts$|^console/dist/',
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
