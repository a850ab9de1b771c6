// A throwaway Mailpit on loopback.
import { join } from 'node:path';
import { freePort } from '../scripts/free-port.ts';
import { launch } from '../scripts/server-process.ts';
import { atEnd, scratchFolder } from './cleanup.ts';
import { findProgram } from './programs.ts';
import { eventually } from './suites.ts';

const program = findProgram('mailpit');

export const hasMailpit = program !== undefined;

export async function startMailpit(flags = [], smtpPort = undefined) {
  const [smtp, http, folder] = [smtpPort ?? (await freePort()), await freePort(), scratchFolder()];
  const quiet = ['--disable-version-check', '--smtp-disable-rdns'];
  const places = [
    '-s',
    `127.0.0.1:${smtp}`,
    '-l',
    `127.0.0.1:${http}`,
    '-d',
    join(folder, 'mail.db'),
  ];
  const server = launch([program, ...quiet, ...places, ...flags], folder, {});
  atEnd(() => server.stop('SIGKILL'));
  const read = async (path) => (await fetch(`http://127.0.0.1:${http}/api/v1/${path}`)).json();
  await eventually(() => read('messages').catch(() => undefined));

  /** Oldest first. */
  async function inbox(address, subject = /./) {
    const { messages } = await read('messages?limit=1000');
    const wanted = messages.filter(
      (each) => each.To[0].Address === address && subject.test(each.Subject),
    );
    return Promise.all(wanted.reverse().map(({ ID }) => read(`message/${ID}`)));
  }

  /** Waits for the nth such mail, and picks out its link. */
  async function receive(address, subject, nth = 1) {
    const mail = await eventually(async () => (await inbox(address, subject))[nth - 1]);
    const link = /^http\S+/m.exec(mail.Text)?.[0];
    return {
      ...mail,
      link,
      token: link && new URLSearchParams(new URL(link).hash.slice(1)).get('token'),
    };
  }

  return { port: smtp, url: `smtp://127.0.0.1:${smtp}`, inbox, receive };
}
