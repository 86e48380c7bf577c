// The binary, except for `hook <agent>`, which has a bundle of its own.
import path from 'node:path';
import { SETTINGS_AGENTS } from '@hermes/agents';
import { openCache, ownCommand, paragraphs, workingFolder } from '@hermes/system';
import { abortOnInterrupt, createCommandUi, printResult, runAndExit, wrap } from '@hermes/terminal';
import { Option, type Command } from 'commander';
import { version } from '../../package.json';
import { createCachedCleaner } from '../cleaner';
import { addCommand, parseValue, type Action } from '../commands/program';
import { runCommandLine } from '../commands/run-command';
import { type View } from '../commands/view';
import { stateFolder } from '../state/layout';
import { attachAgents, checkAgents, detachAgent } from './agent-commands';
import { BINARY, commandFor } from '../commands/command-name';
import { addFreeCommand } from './free-command';

const invokedAs = ownCommand(BINARY).here;

const PURPOSE =
  'Removes the throw-away files that AI agents leave behind, by fixed rules and with undo. Outside its own folders, it removes only what you ask for.';
const FIRST_STEPS = {
  scan: 'See where agents have put your disk space',
  free: 'Choose what to remove of that, with undo',
  attach: 'Find your agents, and clean up after them from now on',
  help: 'List every command',
};

function welcome(view: View): string {
  const steps = Object.entries(FIRST_STEPS).map(
    ([name, summary]) =>
      `  ${view.style('cyan', `${view.invokedAs} ${name}`)}\n${wrap(summary, view.columns, '      ')}`,
  );
  return paragraphs(wrap(PURPOSE, view.columns), view.section('Start here:', steps));
}

function extend(program: Command, action: Action): void {
  const agentNames = `The agents are ${[...SETTINGS_AGENTS.keys()].join(', ')}.`;
  const dryRun = new Option('--dry-run', 'Say what would change, and write nothing');
  const verbose = new Option('--verbose', "Show the hooks as they are in the agent's settings");
  const allowScratch = new Option(
    '--allow-scratch',
    "Add the scratch folders to the agent's permissions without asking",
  );

  program
    .option('--home <folder>', 'Use this Hermes home', parseValue)
    .option('-p, --profile <name>', 'Use a profile of the home', parseValue)
    .version(version, '-V, --version', 'Print the version');
  addFreeCommand(program, action);
  addCommand(
    program,
    'attach [agent]',
    'Clean up after an agent from now on',
    `Adds hooks to the agent's settings, and keeps every other byte. With no name, it offers the agents that are installed. Run it again after an upgrade. ${agentNames}`,
  )
    .addOption(allowScratch.conflicts('scratch'))
    .option('--no-scratch', 'Give sessions no scratch folder')
    .addOption(dryRun)
    .addOption(verbose)
    .action(action(attachAgents));
  addCommand(
    program,
    'detach <agent>',
    'Stop cleaning up after an agent',
    `Takes out the hooks and permissions that attach added. A hook whose command you have edited stays. ${agentNames}`,
  )
    .addOption(dryRun)
    .addOption(verbose)
    .action(action(detachAgent));
  addCommand(
    program,
    'doctor',
    'Check that the attached agents reach the cleaner',
    'Shows when each agent last sent an event, what keeps its hooks from running, and what stayed in scratch folders. It changes nothing, and exits 1 if it finds a problem.',
  ).action(action(checkAgents));
  // This is only the help. The launcher in bin/ sends the command itself to hook.ts.
  addCommand(
    program,
    'hook <agent>',
    'Handle one event of an agent, given on stdin',
    'This is what an attached agent runs. It always exits 0, and logs faults to cleanup.log.',
  ).option('--scratch', 'Give the session a scratch folder');
}

function open(command: Command) {
  const { home, profile } = command.optsWithGlobals<{ home?: string; profile?: string }>();
  // The commands that only read must leave no file behind.
  const mayWrite = ['quick', 'deep'].includes(command.name());
  const cacheFile = (folder: string) => path.join(stateFolder(folder), 'settings-cli.cache');
  const cleaner = createCachedCleaner({ home, profile }, (folder) =>
    openCache(mayWrite ? cacheFile(folder) : undefined, import.meta.url),
  );
  return { cleaner, invokedAs: commandFor(cleaner.home, invokedAs) };
}

runAndExit(BINARY.name, async () => {
  // The first Ctrl-C stops between two items. A second one kills, which the state also survives.
  const signal = abortOnInterrupt();
  const argv = process.argv.slice(2);
  const result = await runCommandLine(
    { argv, invokedAs, cwd: workingFolder(), ui: createCommandUi(), signal },
    process.env,
    { open, extend, welcome },
  );
  return printResult(result, signal);
});
