// Builders of the files that tests upload and parse.
import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { crc32, deflateRawSync } from 'node:zlib';
import { projectPath } from '../scripts/project.ts';

export function example(name) {
  return readFileSync(projectPath('examples', name));
}

/** The content as a stream of pieces of the given size. */
export function inPieces(content, size = 1000) {
  const count = Math.ceil(content.length / size);
  return Readable.from(
    Array.from({ length: count }, (_, n) => content.slice(n * size, (n + 1) * size)),
  );
}

export function trivyReport(name, vulnerabilities, fields = {}) {
  const Vulnerabilities = vulnerabilities.map((each) => ({
    PkgName: 'libexample',
    InstalledVersion: '1.0',
    Severity: 'HIGH',
    ...(typeof each === 'string' ? { VulnerabilityID: each } : each),
  }));
  const Results = [{ Target: `${name} (debian 12)`, Class: 'os-pkgs', Vulnerabilities }];
  return JSON.stringify({
    SchemaVersion: 2,
    ArtifactName: name,
    ArtifactType: 'container_image',
    Results,
    ...fields,
  });
}

export function nessusReport(...hosts) {
  return `<NessusClientData_v2>\n<Report xmlns:cm="http://www.nessus.org/cm">\n${hosts.join('\n')}\n</Report>\n</NessusClientData_v2>\n`;
}

export function nessusHost(name, items = [], tags = {}) {
  const properties = Object.entries(tags).map(([tag, text]) => `<tag name="${tag}">${text}</tag>`);
  return `<ReportHost name="${name}"><HostProperties>${properties.join('')}</HostProperties>${items.join('\n')}</ReportHost>`;
}

export function nessusItem(plugin, { port = 443, severity = 2, ...children } = {}) {
  const elements = Object.entries(children).flatMap(([name, texts]) =>
    [texts].flat().map((text) => `<${name}>${text}</${name}>`),
  );
  const attributes = `pluginID="${plugin}" pluginName="Plugin ${plugin}" port="${port}" protocol="tcp" severity="${severity}"`;
  return `<ReportItem ${attributes}>${elements.join('')}</ReportItem>`;
}

/** A zip archive of `{ name: content }`, laid out as in PKWARE's APPNOTE, section 4.3. */
export function zip(files) {
  const u16 = (value) => Buffer.from(Uint16Array.of(value).buffer);
  const u32 = (value) => Buffer.from(Uint32Array.of(value).buffer);
  let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [text, content] of Object.entries(files)) {
    const [name, plain] = [Buffer.from(text), Buffer.from(content)];
    const packed = deflateRawSync(plain);
    const sizes = [u32(crc32(plain)), u32(packed.length), u32(plain.length), u16(name.length)];
    const common = [u16(20), u16(0), u16(8), u32(0), ...sizes, u16(0)];
    const place = [Buffer.alloc(10), u32(body.length)];
    directory = Buffer.concat([directory, u32(0x02014b50), u16(20), ...common, ...place, name]);
    body = Buffer.concat([body, u32(0x04034b50), ...common, name, packed]);
  }
  const count = u16(Object.keys(files).length);
  const end = [
    u32(0x06054b50),
    u32(0),
    count,
    count,
    u32(directory.length),
    u32(body.length),
    u16(0),
  ];
  return Buffer.concat([body, directory, ...end]);
}

/** A generic CSV file. A row without an `asset` is on `web-01`. */
export function findingsCsv(...rows) {
  const filled = rows.map((row) => ({ asset: 'web-01', severity: 'high', ...row }));
  const names = [...new Set(['asset', 'cve', 'title', ...filled.flatMap(Object.keys)])];
  return [names, ...filled.map((row) => names.map((name) => row[name] ?? ''))].join('\n') + '\n';
}
