#!/usr/bin/env node
// Each command's code is loaded only when it runs, so that the others start quickly.
import { CommanderError, program } from 'commander';
import { codeOf, messageOf } from '../platform/errors.ts';
import { VERSION } from '../platform/package.ts';
import { EXIT, Stop } from './exit.ts';
import { addLogin, addLogout } from './syntax/account.ts';
import { addPlaybook, addTool } from './syntax/automation.ts';
import { addImport, addScan, addVulns } from './syntax/findings.ts';
import { addAnalyze, addLookup } from './syntax/intelligence.ts';
import { addAdmin, addAudit, addCare, addServe } from './syntax/operator.ts';
import { addCoverage, addEvidence, addExposure } from './syntax/oversight.ts';

const ON_THE_SERVER = [
  ...['serve', 'split', 'admin', 'audit'],
  ...['backup', 'restore', 'move-to-postgres', 'rotate-keys', 'doctor'],
];

const CLOSING_HELP = `
To begin:
  merlon serve                 # in a terminal of its own
  merlon login
  merlon import report.json --target shop --fail-on high
  merlon import --help         # flags and examples of one command

In CI, set MERLON_URL and MERLON_API_KEY in place of logging in.

Exit codes: 0 done, 1 found what --fail-on names, 2 wrong usage,
3 could not tell, 4 failed.`;

program
  .name('merlon')
  .description('A self-hosted security operations platform.')
  .version(VERSION)
  .enablePositionalOptions()
  .exitOverride()
  .helpCommand(false)
  .configureHelp({ subcommandTerm: (command) => command.name() })
  .addHelpText('after', CLOSING_HELP);

program.commandsGroup('Through the API:');
for (const add of [addLogin, addLogout, addImport, addVulns, addExposure, addScan]) add(program);
for (const add of [addLookup, addAnalyze, addTool, addPlaybook, addCoverage, addEvidence])
  add(program);
program.commandsGroup("On the server's machine:");
for (const add of [addServe, addAdmin, addAudit, addCare]) add(program);

program.hook('preSubcommand', () => {
  if (!isOnTheServer()) letReadersLeave();
});
program.on('beforeAllHelp', letReadersLeave);

try {
  await program.parseAsync();
} catch (error) {
  // Commander has said what it had to.
  if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.usage;
  else await report(error);
}

/** A reader that leaves early, as `head` does, must not change a gate's exit code. */
function letReadersLeave(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error) => {
      if (codeOf(error) !== 'EPIPE') process.exit(EXIT.failed);
    });
  }
}

function isOnTheServer(): boolean {
  return ON_THE_SERVER.includes(program.args[0] ?? '');
}

async function report(error: unknown): Promise<void> {
  const { note } = await import('./terminal/output.ts');
  note(`merlon: ${messageOf(error)}`);
  if (error instanceof Stop) process.exitCode = error.exitCode;
  else process.exitCode = isOnTheServer() ? 1 : EXIT.failed;
}
