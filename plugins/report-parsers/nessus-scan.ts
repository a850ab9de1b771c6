// What Nessus's plugins say about the scan itself. It reads the same in XML and in CSV.

/** A plugin's output on one host. Nothing if the plugin reported nothing there. */
export type OutputOf = (plugin: string) => string | undefined;

const PING_PLUGIN = '10180';
const SCAN_INFORMATION_PLUGIN = '19506';
const LOGIN_FAILED_PLUGIN = '21745';
const FRAGILE_DEVICE_PLUGIN = '11933';

export const SCAN_PLUGINS = [
  PING_PLUGIN,
  SCAN_INFORMATION_PLUGIN,
  LOGIN_FAILED_PLUGIN,
  FRAGILE_DEVICE_PLUGIN,
];

export function reasonNotScanned(outputOf: OutputOf): string | undefined {
  if (/\bdead\b/.test(outputOf(PING_PLUGIN) ?? '')) return 'it did not answer';
  if (outputOf(FRAGILE_DEVICE_PLUGIN) !== undefined) return 'Nessus spared it as a printer';
  return undefined;
}

/** Nothing, if the report does not say. */
export function hadLoginTo(outputOf: OutputOf, stated?: string): boolean | undefined {
  if (outputOf(LOGIN_FAILED_PLUGIN) !== undefined) return false;
  const information = outputOf(SCAN_INFORMATION_PLUGIN) ?? '';
  const word = stated ?? /Credentialed checks\s*:\s*(\w+)/i.exec(information)?.[1];
  return word === undefined ? undefined : /^(true|yes)$/i.test(word);
}

/** After a login, any plugin that is not purely remote may owe its finding to that. */
export function needsLogin(pluginType: string | undefined, hadLogin: boolean | undefined): boolean {
  return hadLogin === undefined ? pluginType === 'local' : hadLogin && pluginType !== 'remote';
}

/** The page on which the web scanner found something. */
export function urlInOutput(output: string | undefined): string | undefined {
  return /\bURL\W{0,20}(https?:\/\/[^\s'"]+)/.exec(output ?? '')?.[1];
}
