import type { SpecOperation } from './document.ts';

/** The table from which routes are registered and requests are built. */
export function operationsSource(operations: SpecOperation[]): string {
  const rows = operations.map((operation) => {
    const row = {
      id: operation.operationId,
      service: operation.service,
      method: operation.method,
      path: operation.path,
      role: operation['x-role'],
      scope: operation['x-scope'],
      acceptsEndedLogin: operation['x-accepts-ended-login'] ?? false,
      body: operation.body?.kind ?? null,
      flags: operation.parameters
        .filter(({ schema }) => schema.type === 'boolean')
        .map(({ name }) => name),
    };
    return `  ${row.id}: ${JSON.stringify(row)},`;
  });
  return `export const operations = {
${rows.join('\n')}
} as const;

export type OperationId = keyof typeof operations;
export type Operation = (typeof operations)[OperationId];
`;
}
