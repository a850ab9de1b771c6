// ZAP's traditional JSON report, with or without requests and responses.
import { invalid } from '../../platform/errors.ts';
import { JsonNode, readJson } from '../../platform/files/json.ts';
import type { ReportParser } from './report.ts';
import { addAlert, type Fields, readSite, timeOfReport } from './zap-alerts.ts';

// The errors of an automation plan, and the reason why ZAP stopped itself.
const FAILURES = ['afPlanErrors', 'stoppingInsight'];

export const zapJson: ReportParser = {
  format: 'zap-json',
  scanner: 'zap',
  seesStrangers: true,

  recognises: (head) =>
    /^\s*\{/.test(head) &&
    /"@(programName|generated|host)"\s*:/.test(head) &&
    /"site"\s*:/i.test(head),

  async *parse(text, warnings) {
    const report = new JsonNode(await readJson(text));
    if (report.get('site').isAbsent)
      throw invalid('The top level has no site, so this is no ZAP report.');
    const time = timeOfReport(fieldsOf(report));
    const hasFailed = FAILURES.some((key) => Object.keys(report.get(key).value ?? {}).length > 0);
    if (hasFailed)
      warnings.add('The report', 'nothing is closed, because ZAP reports that the scan failed.');
    for (const node of oneOrMany(report, 'site')) {
      const site = readSite(fieldsOf(node), time);
      for (const alert of oneOrMany(node, 'alerts')) {
        const instances = oneOrMany(alert, 'instances').map(fieldsOf);
        addAlert(site, { place: alert.place, field: fieldsOf(alert), instances }, warnings);
      }
      const lacksAlerts = node.get('alerts').isAbsent;
      if (lacksAlerts)
        warnings.add(node.place, 'nothing is closed, because it has no list of alerts.');
      yield hasFailed || lacksAlerts ? { ...site, coverage: 'incomplete' } : site;
    }
  },
};

/** Older versions convert their XML, and so write a list of one as that one. */
function oneOrMany(node: JsonNode, key: string): JsonNode[] {
  const field = node.get(key);
  return field.isAbsent || Array.isArray(field.value) ? node.list(key) : [field];
}

/** What is an attribute in the XML starts with `@`. */
function fieldsOf(node: JsonNode): Fields {
  return (name) =>
    node.get(name).value === true ? 'true' : (node.text(name) ?? node.text(`@${name}`));
}
