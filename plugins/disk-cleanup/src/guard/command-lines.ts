// A job opens its script and its input only for a moment, but its command line names them throughout.
import fs from 'node:fs';
import path from 'node:path';
import { ignoring, isSystemError } from '@hermes/system';

/** The option of a shell or an interpreter that is followed by code. */
const CODE_OPTION = /^(-[a-z]*[ce]|--eval)$/;
const WORD = /[^\s'"`;|&<>(),=:]+/g;
/** `explain <path>` and the shell that runs it name a path without using it. */
const OWN_COMMAND = /disk-cleanup(\.[cm]?js)?['"]?(\s|$)/;

/**
 * The real paths that a process's arguments may name. Free text, such as an agent's prompt, names nothing.
 * Relative paths count only if the working folder is known.
 */
export function pathsNamedBy(args: string[], cwd: string | undefined): string[] {
  if (args.some((arg) => OWN_COMMAND.test(arg))) return [];
  const words = args.flatMap((arg, index) => {
    // A program that sets its title has all its arguments in one.
    const isCode = args.length === 1 || CODE_OPTION.test(args[index - 1] ?? '');
    return [
      arg,
      arg.replace(/^(--?[\w-]+=|-\w(?=\/)|\w+=)/, ''),
      ...((isCode && arg.match(WORD)) || []),
    ];
  });
  return [...new Set(words)]
    .filter((word) => word !== '' && (cwd !== undefined || path.isAbsolute(word)))
    .map((word) => path.resolve(cwd ?? '', word))
    .flatMap((file) => [file, ...targetOf(file)]);
}

function targetOf(file: string): string[] {
  const real = fs.existsSync(file) && ignoring(isSystemError, () => fs.realpathSync.native(file));
  return real ? [real] : [];
}

/** The name of the program that a command line runs. For a script, that is the script's name. */
export function programOf([first = '', ...args]: string[]): string {
  const isInterpreter = /^(node|bun|python[\d.]*|(ba|da|z)?sh)$/.test(path.basename(first));
  const script = isInterpreter ? args.find((arg) => !arg.startsWith('-')) : undefined;
  return path.parse(script ?? first).name;
}
