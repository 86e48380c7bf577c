// A plugin's command with no flag before it needs neither commander nor the binary's own commands.
import { createRequire } from 'node:module';
import { runAndExit } from '@hermes/terminal';
import { runPluginCommand } from '../commands/plugin-command';
import { BINARY } from '../packages';
import { HERMES_HOST } from './hermes-host';
import type * as Program from './program';

const ownCommandNames = () =>
  (createRequire(import.meta.url)('./program.cjs') as typeof Program).ownCommandNames();

runAndExit(BINARY.name, () =>
  runPluginCommand(HERMES_HOST, process.argv.slice(2), ownCommandNames),
);
