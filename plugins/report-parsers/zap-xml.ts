// ZAP's traditional XML report, with or without requests and responses.
import { invalid } from '../../platform/errors.ts';
import {
  childText,
  elementsAt,
  readXml,
  rootNameIn,
  type XmlElement,
} from '../../platform/files/xml.ts';
import type { ReportParser, ScannedAsset } from './report.ts';
import { addAlert, type Fields, readSite, timeOfReport } from './zap-alerts.ts';

const ROOT = 'OWASPZAPReport';
const LAYOUT = { root: ROOT, record: ['alertitem', 'stoppingInsight'], headings: [ROOT, 'site'] };

export const zapXml: ReportParser = {
  format: 'zap-xml',
  scanner: 'zap',
  seesStrangers: true,

  recognises: (head) => rootNameIn(head) === ROOT,

  async *parse(text, warnings) {
    const sites: ScannedAsset[] = [];
    let time: string | undefined;
    let hasFailed = false;
    for await (const element of readXml(text, LAYOUT)) {
      const field = fieldsOf(element);
      if (element.name === ROOT) time = timeOfReport(field);
      else if (element.name === 'site') {
        // An insight names its site too, in an element without attributes.
        if (field('name') ?? field('host')) sites.push(readSite(field, time));
      } else if (element.name === 'stoppingInsight') hasFailed = element.children.length > 0;
      else {
        const site = sites.at(-1);
        if (!site)
          throw invalid(`The alert at line ${element.line} is in no site that has a name.`);
        const instances = elementsAt(element, 'instances', 'instance').map(fieldsOf);
        addAlert(site, { place: `Line ${element.line}`, field, instances }, warnings);
      }
    }
    if (hasFailed)
      warnings.add('The report', 'nothing is closed, because ZAP reports that the scan failed.');
    for (const site of sites) yield hasFailed ? { ...site, coverage: 'incomplete' } : site;
  },
};

function fieldsOf(element: XmlElement): Fields {
  return (name) => element.attributes[name]?.trim() || childText(element, name);
}
