import fs from 'node:fs';
import path from 'node:path';
import { configFile, resolveHome } from '@hermes/config';
import type { Command } from 'commander';
import type { AttachFlags, DetachFlags } from '../commands/attach';
import { attachFolder } from '../host/folder';
import type { Run } from './program';

const commands = () => import('../commands/attach');

/** After a command that changes the config or the installed plugins, attached agents get their offers. */
export function updatingAgents(run: Run): Run {
  return (work) =>
    run(async (host) => {
      const home = resolveHome(host);
      if (!fs.existsSync(attachFolder(home))) return work(host);
      const state = () =>
        [configFile(home), path.join(home, 'plugins')]
          .map((file) => fs.statSync(file, { throwIfNoEntry: false })?.ctimeMs)
          .join();
      const before = state();
      const result = await work(host);
      if (state() !== before) await (await commands()).updateAgents(host);
      return result;
    });
}

export function addAttachCommands(program: Command, run: Run): void {
  program
    .command('attach [agent...]')
    .summary('run the enabled plugins in your coding agents')
    .description(
      'Run the enabled plugins in claude-code, codex, gemini, copilot, opencode or pi. With no name, offer the agents that are installed. Attaching again renews what is out of date.',
    )
    .option('-y, --yes', 'take every agent that is found, without asking')
    .option('--dry-run', 'show what would change')
    .action((names: string[], flags: AttachFlags) =>
      run(async (host) => (await commands()).attachAgents(host, names, flags)),
    );
  program
    .command('detach [agent...]')
    .summary('take Hermes out of a coding agent')
    .description('Take out of an agent all that attach added, and leave the rest as it is.')
    .option('--all', 'every attached agent')
    .option('-y, --yes', 'accepted for scripts; detach never asks')
    .option('--dry-run', 'show what would change')
    .action((names: string[], flags: DetachFlags) =>
      run(async (host) => (await commands()).detachAgents(host, names, flags)),
    );
  program
    .command('doctor')
    .summary('check that the plugins are in force in each attached agent')
    .description(
      'Send each attached agent\'s hook a test event, and show what is enforced there and what is not. To check the plugins themselves, use "plugins doctor".',
    )
    .option('--json', 'print JSON')
    .action((flags: { json?: boolean }) =>
      run(async (host) => (await import('../commands/agents-doctor')).doctorAgents(host, flags)),
    );
}
