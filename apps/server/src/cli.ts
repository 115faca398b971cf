#!/usr/bin/env node
// Each command loads its work only when it runs, so that --help and --version answer at once.
import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { analyse } from './commands/analyse/command.ts';
import { audit } from './commands/audit/command.ts';
import { backup } from './commands/backup/command.ts';
import { moves } from './commands/moves/command.ts';
import { prune } from './commands/prune/command.ts';
import { rebuild } from './commands/rebuild/command.ts';
import { referee } from './commands/referee/command.ts';
import { replay } from './commands/replay/command.ts';
import { restore } from './commands/restore/command.ts';
import { serve } from './commands/serve/command.ts';
import { simulate } from './commands/simulate/command.ts';
import { verify } from './commands/verify/command.ts';
import { codeOf, UserError } from './platform/errors.ts';

const BAD_INPUT = 2;

const program = new Command('ninelives').description(manifest.description).version(manifest.version).exitOverride();
const commands = [serve, simulate, replay, verify, analyse, moves, referee, backup, restore, rebuild, audit, prune];
for (const command of commands) {
  program.addCommand(command.exitOverride());
}

// A reader such as `head` may close the pipe early, and the command still ends with its true exit code.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (error instanceof UserError) {
    const { printable } = await import('@ninelives/events');
    console.error(`ninelives: ${printable(error.message)}`);
    process.exitCode = BAD_INPUT;
  } else {
    throw error;
  }
}
