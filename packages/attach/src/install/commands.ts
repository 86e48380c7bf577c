// The commands that go into an agent's settings. They stay the same from version to version,
// because some agents ask for approval again when a command changes.
import path from 'node:path';
import { quoteArgument } from '@hermes/plugin-api';

export const hookScriptFile = (folder: string) => path.join(folder, 'hook.sh');

/** The hook as a program and its arguments. The agent's own process must start it. */
export function hookArgv(folder: string, words: string[]): string[] {
  // With the script gone, the agent runs as it did before. Gemini CLI would fill in a named variable.
  const script = '[ -f "$0" ] || exec cat >/dev/null; . "$0"';
  return ['/bin/sh', '-c', script, hookScriptFile(folder), ...words];
}

/** The hook as a line for a shell. With `exec`, its parent is the agent, by which it finds the host. */
export function hookCommand(folder: string, words: string[]): string {
  return `exec ${hookArgv(folder, words).map(quoteArgument).join(' ')}`;
}

/** Runs a file in the current runtime's `dist`, with the Node that installed it or else the one on PATH. */
export function runArgv(folder: string, file: string, args: string[] = []): string[] {
  return ['/bin/sh', path.join(folder, 'run.sh'), file, ...args];
}
