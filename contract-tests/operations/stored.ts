// Databases as earlier releases left them, each with what it must still show.
import { projectPath } from '../../scripts/project.ts';

export const STORED = projectPath('contract-tests', 'operations', 'stored');

/** Nothing in them is to expire, however much later they are opened. */
export const STORED_SETTINGS = {
  SECRET_KEY: 'the master secret of the stored databases',
  TOOL_HISTORY_DAYS: '3650',
  CSPM_REPORT_RETENTION_DAYS: '3650',
  ANALYSIS_RETENTION_HOURS: '87600',
  RUN_HISTORY_DAYS: '3650',
};
