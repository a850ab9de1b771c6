import { newSettings, startServer } from './server.ts';

let open;

/** A shared server that may call the tests' stand-ins on loopback. */
export function openServer() {
  return (open ??= newSettings({ OUTBOUND_ALLOW: '127.0.0.1' }).then((settings) =>
    startServer(settings, { isChecked: true }),
  ));
}

export async function newOpenTeam() {
  return (await openServer()).anonymous.newTeam();
}
