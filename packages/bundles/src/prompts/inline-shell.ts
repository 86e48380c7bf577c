// The shell commands inside a prompt: !`command`, or a code fence that opens with an exclamation mark.
import { errorMessage, isHermesError } from '@hermes/plugin-api';
import { describeExit } from '@hermes/system';
import { BundleError } from '../errors';
import type { Processes } from '../shell/processes';
import { fillScript, type Placeholders } from '../shell/script';
import { VARIABLE, type Variables } from '../shell/variables';

const INLINE_SHELL = /```![ \t]*\n?([^]*?)\n?[ \t]*```|(?<=^|\s)!`([^`\n]+)`/g;
const TIMEOUT_MS = 120_000;

/** Programs and syntax that take a value and run it: another shell, inline code, or arithmetic. */
const EVALUATES = [
  /\b(?:eval|ssh|let|trap|watch|awk|sed|declare|printf\s+-v)\b/,
  /\b(?:\w*sh|python[\d.]*|node|perl|ruby|php)\b[^|;&\n]*\s-(?:\w*[cepr]|-eval)\b/,
  /\|\s*\w*sh\b|\b\w*sh\s*<|\(\(|\$\[|\[\[.*\s-(?:eq|ne|[lg][te]|v)\s/,
];
const PLAIN_WORDS = /^[\p{L}\p{N}_@%+=:,./ -]*$/u;

type Segment = { text: string } | { script: string };

/** Splits a prompt before anything is filled in, so that no value can add a command to it. */
export function splitPrompt(body: string): Segment[] {
  const segments: Segment[] = [];
  let position = 0;
  for (const { 0: whole, 1: fenced, 2: inline, index } of body.matchAll(INLINE_SHELL)) {
    segments.push({ text: body.slice(position, index) }, { script: fenced ?? inline ?? '' });
    position = index + whole.length;
  }
  return [...segments, { text: body.slice(position) }];
}

export interface ScriptContext {
  processes: Processes;
  variables: Variables;
  typed: Placeholders;
  signal: AbortSignal;
}

/** Runs one command of a prompt, and returns its output. */
export async function runScript(source: string, context: ScriptContext): Promise<string> {
  const { processes, variables, typed, signal } = context;
  const { script, env } = fillScript(source, {
    pattern: new RegExp(`${typed.pattern.source}|${VARIABLE.source}`),
    valueOf(placeholder, isCommand = false) {
      const text = variables.valueOf(placeholder, { secrets: false });
      if (text !== undefined) return { text };
      const value = typed.valueOf(placeholder);
      if (value) assertStaysData(source, value.text, isCommand);
      return value;
    },
  });

  const program = { command: 'bash', args: ['-c', script], cwd: variables.cwd };
  const failure = (cause: string) =>
    new BundleError('process-failed', `The command \`${source}\` in its prompt failed.`, cause);
  const finished = await processes
    .run({ ...program, env: { ...variables.env, ...env } }, { timeoutMs: TIMEOUT_MS, signal })
    .catch((error: unknown) => {
      throw isHermesError(error) ? failure(errorMessage(error)) : error;
    });
  const { code, stdout, stderr } = finished;
  // grep exits with 1 and no message when it finds nothing, and diff when it finds a difference.
  if (code === 0 || (code === 1 && stderr === '')) return (stdout + stderr).trimEnd();
  throw failure(describeExit({ code, stderr: stderr || stdout }));
}

function assertStaysData(script: string, argument: string, isCommand: boolean): void {
  const refuse = (nextStep: string) =>
    new BundleError(
      'unsafe-arguments',
      `The command \`${script}\` in its prompt could run the arguments as code.`,
      nextStep,
    );
  if (isCommand) throw refuse('Run that program yourself.');
  if (!PLAIN_WORDS.test(argument) && EVALUATES.some((pattern) => pattern.test(script))) {
    throw refuse('Use only letters, digits, spaces and _@%+=:,./- in them.');
  }
}
