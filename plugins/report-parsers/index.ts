import { nessusXml } from './nessus-xml.ts';
import type { ReportParser } from './report.ts';
import { trivyJson } from './trivy-json.ts';

export const reportParsers: ReportParser[] = [trivyJson, nessusXml];
