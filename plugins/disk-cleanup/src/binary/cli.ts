import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { CommandResult } from '@hermes/plugin-api';
import { errorCode, openCache, workingFolder } from '@hermes/system';
import { version } from '../../package.json';
import { createCachedCleaner } from '../cleaner';
import { refusal } from '../commands/arguments';
import { runCommand } from '../commands/run-command';
import { View } from '../commands/view';
import { stateFolder } from '../state/layout';
import { BINARY_NAME, commandFor, takeGlobalOptions } from './global-options';
import { AGENT_COMMANDS, binaryHelp, welcome } from './help';
import { screenSettings } from './screen';

/** For help and errors, which need no home and no prompts. */
const plainView = () =>
  new View(
    { invokedAs: BINARY_NAME, ui: process.stdout.isTTY ? screenSettings() : undefined },
    process.env,
  );

async function main(argv: string[], signal: AbortSignal): Promise<CommandResult> {
  const { home, profile } = takeGlobalOptions(argv);
  const name = argv.find((word) => word !== '--json');
  if (name === undefined) return { ok: true, text: welcome(plainView()) };
  const help = binaryHelp(argv, plainView());
  if (help !== undefined) return { ok: true, text: help };
  if (name === 'hook') {
    await import('./hook');
    return { ok: true, text: '' };
  }
  if (name === '--version' || name === '-V') return { ok: true, text: version };

  const [{ env }, cwd] = [process, workingFolder()];
  // The commands that only look must leave no file behind.
  const cacheFile = (folder: string) =>
    name === 'quick' || name === 'deep'
      ? path.join(stateFolder(folder), 'settings-cli.cache')
      : undefined;
  const settingsCache = (folder: string) => openCache(cacheFile(folder), import.meta.url);
  const cleaner = createCachedCleaner({ home, profile, cwd }, settingsCache);
  const isTerminal = process.stdin.isTTY && process.stdout.isTTY;
  const ui = isTerminal ? (await import('./terminal')).createTerminal() : undefined;
  const invokedAs = commandFor(cleaner.home);
  const invocation = { argv, raw: argv.join(' '), invokedAs, cwd, ui, signal };
  if (name !== 'attach' && name !== 'detach' && name !== 'doctor')
    return runCommand(cleaner, invocation, env, AGENT_COMMANDS);

  const dist = fileURLToPath(new URL('.', import.meta.url));
  const place = { home: cleaner.home, env, cwd, dist, invokedAs };
  const { runAgentCommand } = await import('./agent-commands');
  return runAgentCommand(name, cleaner, place, {
    ...invocation,
    argv: argv.toSpliced(argv.indexOf(name), 1),
  });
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
  .catch((error: unknown) => refusal(error, process.argv.includes('--json'), plainView()))
  .then(({ ok, text, failure }) => {
    if (text) process[ok || failure === 'report' ? 'stdout' : 'stderr'].write(`${text}\n`);
    process.exitCode = interrupt.signal.aborted ? 130 : ok ? 0 : failure === 'usage' ? 2 : 1;
  });
