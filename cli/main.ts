#!/usr/bin/env node
import { program } from 'commander';
import { VERSION } from '../platform/package.ts';

program.name('merlon').description('A self-hosted security operations platform.').version(VERSION);

program
  .command('serve')
  .description('Run the platform. Settings come from the environment and from a .env file.')
  .action(async () => {
    // Loaded only now, so that the other commands start quickly.
    const { serve } = await import('./serve.ts');
    await serve();
  });

await program.parseAsync();
