import path from 'node:path';
import { openCache } from '@hermes/config';
import { errorCode, quoteArgument, type CommandResult } from '@hermes/plugin-api';
import { version } from '../../package.json';
import { createCleaner } from '../cleaner';
import { refusal } from '../commands/arguments';
import { helpText, runCommand } from '../commands/run-command';
import { View } from '../commands/view';
import { stateFolder } from '../state/layout';
import { AGENT_COMMANDS, isAgentCommand, runAgentCommand } from './agent-commands';
import { takeGlobalOptions } from './global-options';

const NAME = 'hermes-disk-cleanup';
const HOOK = { hook: { takes: '<agent>', does: 'Handle one event of an agent, given on stdin' } };

async function main(argv: string[], signal: AbortSignal): Promise<CommandResult> {
  const { home, profile } = takeGlobalOptions(argv);
  const name = argv.find((word) => word !== '--json') ?? 'help';
  if (name === 'hook') {
    await import('./hook');
    return { ok: true, text: '' };
  }
  if (name === '--version' || name === '-V') return { ok: true, text: version };
  if (name === 'help' || argv.includes('--help') || argv.includes('-h')) {
    const options = 'Every command also takes --home <folder> and --profile <name>.';
    return { ok: true, text: `${helpText(NAME, { ...AGENT_COMMANDS, ...HOOK })}\n\n${options}` };
  }

  // The commands that only look must leave no file behind.
  const cacheFile = (folder: string) =>
    name === 'quick' || name === 'deep'
      ? path.join(stateFolder(folder), 'settings-cli.cache')
      : undefined;
  const settingsCache = (folder: string) => openCache(cacheFile(folder), import.meta.url);
  const cleaner = createCleaner({ home, profile, settingsCache });
  const isTerminal = process.stdin.isTTY && process.stdout.isTTY;
  const ui = isTerminal ? (await import('./terminal')).createCommandUi() : undefined;
  // A line that is printed for the user to run must reach the same home.
  const invokedAs = home || profile ? `${NAME} --home ${quoteArgument(cleaner.home)}` : NAME;
  const invocation = { argv, invokedAs, cwd: process.cwd(), ui, signal };
  return isAgentCommand(name)
    ? runAgentCommand(
        cleaner,
        process.env,
        name,
        argv.toSpliced(argv.indexOf(name), 1),
        new View(invocation, process.env),
      )
    : runCommand(cleaner, invocation, process.env);
}

const interrupt = new AbortController();
// The first Ctrl-C stops between two items. A second one kills, which the state also survives.
process.on('SIGINT', () => {
  if (interrupt.signal.aborted) process.removeAllListeners('SIGINT').kill(process.pid, 'SIGINT');
  interrupt.abort();
});
process.stdout.on('error', (error) => {
  if (errorCode(error) !== 'EPIPE') throw error;
});

void main(process.argv.slice(2), interrupt.signal)
  .catch((error: unknown) => refusal(error, process.argv.includes('--json')))
  .then(({ ok, text, failure }) => {
    if (text) process[ok || failure === 'report' ? 'stdout' : 'stderr'].write(`${text}\n`);
    process.exitCode = interrupt.signal.aborted ? 130 : ok ? 0 : failure === 'usage' ? 2 : 1;
  });
