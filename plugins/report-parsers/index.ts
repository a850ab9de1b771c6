import { cyclonedxJson } from './cyclonedx-json.ts';
import { cyclonedxXml } from './cyclonedx-xml.ts';
import { grypeJson } from './grype-json.ts';
import { nessusXml } from './nessus-xml.ts';
import { osvScannerJson } from './osv-scanner-json.ts';
import { prowlerOcsf } from './prowler-ocsf.ts';
import type { ReportParser } from './report.ts';
import { sarif } from './sarif.ts';
import { trivyJson } from './trivy-json.ts';
import { zapJson } from './zap-json.ts';
import { zapXml } from './zap-xml.ts';

export const reportParsers: ReportParser[] = [
  trivyJson,
  grypeJson,
  sarif,
  cyclonedxJson,
  cyclonedxXml,
  osvScannerJson,
  prowlerOcsf,
  nessusXml,
];
