// Generated from specs/ by `npm run generate`. Do not edit.
export const operations = {
  authorizeCredential: {"id":"authorizeCredential","service":"internal","method":"post","path":"/internal/authorize","role":"gateway","scope":"none","acceptsEndedLogin":false,"allowsAnonymous":false,"limit":null,"action":"authorizeCredential","audited":["accepts_ended_login"],"isList":false,"body":"json","flags":[]},
  getAccessRevision: {"id":"getAccessRevision","service":"internal","method":"get","path":"/internal/revision","role":"gateway","scope":"none","acceptsEndedLogin":false,"allowsAnonymous":false,"limit":null,"action":"getAccessRevision","audited":[],"isList":false,"body":null,"flags":[]},
  purgeAuthorizations: {"id":"purgeAuthorizations","service":"internal","method":"post","path":"/internal/purge","role":"gateway","scope":"none","acceptsEndedLogin":false,"allowsAnonymous":false,"limit":null,"action":"purgeAuthorizations","audited":[],"isList":false,"body":null,"flags":[]},
  getLiveness: {"id":"getLiveness","service":"internal","method":"get","path":"/health/live","role":"public","scope":"none","acceptsEndedLogin":false,"allowsAnonymous":false,"limit":null,"action":"getLiveness","audited":[],"isList":false,"body":null,"flags":[]},
  getReadiness: {"id":"getReadiness","service":"internal","method":"get","path":"/health/ready","role":"public","scope":"none","acceptsEndedLogin":false,"allowsAnonymous":false,"limit":null,"action":"getReadiness","audited":[],"isList":false,"body":null,"flags":[]},
  getPrometheusMetrics: {"id":"getPrometheusMetrics","service":"internal","method":"get","path":"/metrics","role":"public","scope":"none","acceptsEndedLogin":false,"allowsAnonymous":false,"limit":null,"action":"getPrometheusMetrics","audited":[],"isList":false,"body":null,"flags":[]},
} as const;

export type OperationId = keyof typeof operations;
export type Operation = (typeof operations)[OperationId];
