import { normaliseAddress } from '../../kernel/addresses.ts';
import { ProgramError, runProgram } from '../../platform/programs.ts';
import { lasting } from '../outside-settings.ts';
import { type Connection, OutsideError } from '../outside.ts';
import type { Scan, ScannerDriver } from './scanner.ts';

const MAX_OUTPUT = 64 * 2 ** 20;
const MAX_PORTS_TEXT = 2000;

/** By name, because a category would also take in whatever else has been installed. */
export const SCRIPTS = [
  'http-git',
  'http-vuln-cve2011-3192',
  'http-vuln-cve2015-1635',
  'realvnc-auth-bypass',
  'smb-double-pulsar-backdoor',
  'smb-vuln-ms17-010',
  'ssl-ccs-injection',
  'ssl-cert',
  'ssl-dh-params',
  'ssl-heartbleed',
  'ssl-poodle',
];

// Profiles differ in ports alone: one with fewer scripts would seem to clear the others' findings.
const PROFILE_PORTS: Record<Scan['profile'], string[]> = {
  quick: ['--top-ports', '100'],
  'vulnerability-only': ['--top-ports', '1000'],
  full: ['-p', '1-65535'],
};

export const nmap: ScannerDriver = {
  name: 'nmap',
  answersTo: /\bnmap\b/i,
  isLocal: true,
  async test(connection) {
    portsOf(connection);
    const version = /^Nmap version (\S+)/m.exec(
      (await run(connection, ['--version'])).toString(),
    )?.[1];
    if (!version) throw lasting('The program named nmap on this machine is not Nmap.');
    return { version, message: `Nmap ${version} is installed.` };
  },
  async advance(connection, scan) {
    const report = await run(connection, argumentsFor(connection, scan));
    checkReport(report.toString());
    return { report, format: 'nmap-xml' };
  },
};

export function argumentsFor(connection: Connection, { host, profile }: Scan): string[] {
  // A name would be resolved again, perhaps to an address that nobody vetted.
  const address = normaliseAddress(host);
  if (!address) throw lasting('Nmap is given one IP address, never a name or a range.');
  const ports = portsOf(connection);
  return [
    ...['--unprivileged', '-sT', '-sV', '-Pn', '-n', '-oX', '-', '--script', SCRIPTS.join(',')],
    ...(ports ? ['-p', ports] : PROFILE_PORTS[profile]),
    ...(address.includes(':') ? ['-6'] : []),
    address,
  ];
}

export function checkReport(xml: string): void {
  const isFinished = /<finished [^>]*exit="success"/.test(xml) && xml.includes('</nmaprun>');
  if (!isFinished || /<host [^>]*timedout="true"/.test(xml)) {
    throw lasting('Nmap did not finish the scan.');
  }
  // With -Pn even a host that is switched off counts as up, with every port filtered.
  if (!/<(?:state|extraports) state="(?:open|closed)"/.test(xml)) {
    throw lasting('The target answered on no port: it is down, or a firewall hides it.');
  }
  // A script that crashed reports nothing, which would read as its finding being fixed.
  const crashed = /<script id="([\w-]+)" output="ERROR: Script execution failed/.exec(xml)?.[1];
  if (crashed) throw lasting(`Nmap’s script ${crashed} failed, so the scan is incomplete.`);
}

function portsOf({ config }: Connection): string | undefined {
  if (config.ports === undefined || config.ports === null) return undefined;
  const items: unknown[] = Array.isArray(config.ports) ? config.ports : [config.ports];
  const isPlain = items.every((item) => typeof item === 'string' || typeof item === 'number');
  const text = isPlain ? items.join(',') : '';
  const ranges = text.split(',').map((range) => range.trim());
  if (text.length <= MAX_PORTS_TEXT && ranges.every(isPortRange)) return ranges.join(',');
  throw lasting('config.ports must list ports from 1 to 65535, such as 22,80,8000-8100.');
}

function isPortRange(text: string): boolean {
  const [, first, last = first] = /^([1-9]\d{0,4})(?:-([1-9]\d{0,4}))?$/.exec(text) ?? [];
  return Number(first) <= Number(last) && Number(last) <= 65535;
}

async function run({ signal }: Connection, args: string[]): Promise<Buffer> {
  try {
    return await runProgram('nmap', args, { signal, maxBytes: MAX_OUTPUT });
  } catch (error) {
    if (!(error instanceof ProgramError)) throw error;
    if (error.reason === 'missing') {
      throw lasting('Nmap is not installed where Merlon runs, or is not on its PATH.');
    }
    throw new OutsideError(error.message, {
      isPassing: error.reason === 'stopped',
      mayHaveActed: true,
    });
  }
}
