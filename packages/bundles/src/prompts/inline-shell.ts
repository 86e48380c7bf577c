// Runs a shell command of a prompt. Like a command of the model's, it passes the guards.
import type { CommandHost } from '@hermes/plugin-api';
import { describeExit, resultText } from '@hermes/system';
import { BundleError } from '../errors';
import type { Processes } from '../shell/processes';
import { fillScript, quote } from '../shell/script';
import { VARIABLE, type Variables } from '../shell/variables';
import type { Arguments } from './arguments';

const TIMEOUT_MS = 120_000;
const PLAIN_WORDS = /^[\p{L}\p{M}\p{N}_@%+=:,./ -]*$/u;
/** Marks a placeholder that is a whole argument of the plugin's own program. No script has a NUL. */
const FREE_TEXT = /\0[^\0]+\0/;

export interface ScriptContext {
  host: CommandHost;
  processes: Processes;
  variables: Variables;
  typed: Arguments;
  signal: AbortSignal;
  /** Whether a command that fails returns its output and exit code, and does not stop the prompt. */
  reportsFailure?: boolean;
}

/** Runs one command of a prompt, and returns its output as the plugins have transformed it. */
export async function runScript(source: string, context: ScriptContext): Promise<string> {
  const { host, processes, variables, signal } = context;
  const { script, env } = await fillCommand(source, context);

  const run = async ({ command }: { command: string }) => {
    const program = { command: 'bash', args: ['-c', command], cwd: variables.cwd };
    const { code, stdout, stderr } = await processes.run(
      { ...program, env: { ...variables.envFor(source), ...env } },
      { timeoutMs: TIMEOUT_MS, signal },
    );
    if (code !== 0 && code !== null && context.reportsFailure) {
      return `${(stdout + stderr).trimEnd()}\n[Shell command '${command}' exited with code ${code}]`;
    }
    // grep exits with 1 and no message when it finds nothing, and diff when it finds a difference.
    if (code === 0 || (code === 1 && stderr === '')) return (stdout + stderr).trimEnd();
    throw new Error(describeExit({ code, stderr: stderr || stdout }));
  };
  const { status, result } = await host.runTool('Bash', { command: script }, run);
  if (status === 'ok') return resultText(result);
  const problem = `The command \`${source}\` in its prompt ${status === 'blocked' ? 'was blocked' : 'failed'}.`;
  throw new BundleError('process-failed', problem, resultText(result));
}

/** Arguments are written into the script, so that guards see the command that will really run. */
async function fillCommand(source: string, { variables, typed }: ScriptContext) {
  const { findWords } = await import('../shell/syntax');
  const refuse = (nextStep: string) =>
    new BundleError(
      'unsafe-arguments',
      `The command \`${source}\` in its prompt could run the arguments as code.`,
      nextStep,
    );
  const wholeWord = new RegExp(`^(["']?)(?:${typed.pattern.source})\\1$`);
  const isFilled = (word: string) => wholeWord.test(word) && typed.wordsOf?.(word) !== undefined;
  const { programs, ownArguments } = findWords(source);
  if (programs.some(({ text }) => isFilled(text))) throw refuse('Run that program yourself.');

  const marked = ownArguments
    .filter(({ text }) => isFilled(text))
    .toSorted((a, b) => b.pos - a.pos)
    .reduce(
      (all, { pos, end, text }) => `${all.slice(0, pos)}\0${text}\0${all.slice(end)}`,
      source,
    );
  return fillScript(marked, {
    pattern: new RegExp(`${FREE_TEXT.source}|${typed.pattern.source}|${VARIABLE.source}`),
    valueOf(placeholder, isQuoted) {
      const spell = (words: string[]) => ({
        code: (isQuoted ? words : words.map(quote)).join(' '),
      });
      if (FREE_TEXT.test(placeholder)) {
        return { code: typed.wordsOf?.(placeholder.slice(1, -1))?.map(quote).join(' ') ?? '' };
      }
      const text = variables.valueOf(placeholder, { secrets: false });
      if (text !== undefined) return PLAIN_WORDS.test(text) ? spell([text]) : { text };
      const words = typed.wordsOf?.(isQuoted ? `"${placeholder}"` : placeholder);
      if (!words || words.every((word) => PLAIN_WORDS.test(word))) return words && spell(words);
      throw refuse('Use only letters, digits, spaces and _@%+=:,./- in them.');
    },
  });
}
