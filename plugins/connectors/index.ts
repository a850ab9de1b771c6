import type { Connector } from './connector.ts';

export const connectors: Connector[] = [];
