// Runs a plugin's hooks, and decides which failures reach the manager.
import fs from 'node:fs';
import type { HookExit } from '@hermes/agents';
import { errorMessage, isHermesError } from '@hermes/plugin-api';
import {
  describeExit,
  hasErrorCode,
  isFolder,
  isSystemError,
  paragraphs,
  toJson,
} from '@hermes/system';
import { BundleError } from '../errors';
import { ROOT_NAME } from '../folder/formats';
import type { Program } from '../shell/processes';
import { fillScript } from '../shell/script';
import { VARIABLE, type Variables } from '../shell/variables';
import type { DialectAnswer, HookInput } from './dialects/dialect';
import { EVENTS, type EventName } from './events';
import { ownFilesIn } from './hook-code';
import type { CommandHook, HookProgram } from './read-hooks';
import type { HookSession } from './sessions';

/** A first line with which a hook sends itself to the background. */
const ASYNC_LINE = /^\s*\{[^{}\n]*"async"\s*:\s*true[^{}\n]*\}/;

/** What a hook said, or why it said nothing. */
export interface Answer extends DialectAnswer {
  /** A failure that must stop the action. Any other has been logged. */
  failure?: Error;
}

type EventFields = Omit<HookInput, 'name' | 'projectDir'>;

export function isInForce({ skill }: CommandHook, { id, plugin }: HookSession): boolean {
  return skill === undefined || plugin.usedSkills.get(id)?.inSession.has(skill) === true;
}

export function hooksOf(session: HookSession, event: EventName): CommandHook[] {
  return session.plugin.hooks.filter((hook) => hook.event === event && isInForce(hook, session));
}

/** Runs the hooks of an event side by side. */
export function fire(
  event: EventName,
  session: HookSession,
  fields: EventFields,
  signal: AbortSignal,
): Promise<Answer[]> {
  const { source, reason, trigger, commandName, subagentType, continuations = 0 } = fields;
  const subject = source ?? reason ?? trigger ?? commandName ?? subagentType ?? '';
  const hooks = hooksOf(session, event).filter(
    ({ matcher, loopLimit = Infinity }) =>
      matcher.test(subject) && !(fields.isContinuation && continuations >= loopLimit),
  );
  return Promise.all(hooks.map((hook) => runHook(hook, session, fields, signal)));
}

/** Runs one hook. What it says after going to the background comes with a later turn. */
export async function runHook(
  hook: CommandHook,
  session: HookSession,
  fields: EventFields,
  signal: AbortSignal,
): Promise<Answer> {
  const { ctx, setup } = session.plugin;
  let detach: () => void = () => undefined;
  const detached = new Promise<void>((resolve) => {
    // At the end of a session every hook is waited for, since no turn follows.
    if (hook.event !== 'SessionEnd') detach = resolve;
  });
  const finished = runCommand(hook, session, fields, hook.isAsync ? undefined : signal, detach);
  if (hook.isAsync) detach();

  const answer = await Promise.race([detached, finished]);
  if (!answer) {
    finished.then(
      ({ context, block, failure }) => {
        if (failure) ctx.log.error(failure.message);
        const text = joinDistinct([context, block]);
        if (text) session.context.push(text);
      },
      (error: unknown) => ctx.log.error(`${hook.part.name}: ${errorMessage(error)}`),
    );
    return {};
  }
  session.halt ??= answer.halt;
  // The manager would let the plugin fail open too, but would drop the answers of its other hooks.
  const isClosed = hook.action && (setup.onFailure === 'block' || hook.blocksOnFailure);
  if (!answer.failure || isClosed) return answer;
  ctx.log.error(answer.failure.message);
  return {};
}

async function runCommand(
  hook: CommandHook,
  session: HookSession,
  fields: EventFields,
  signal: AbortSignal | undefined,
  detach: () => void,
): Promise<Answer> {
  const { name, program, isAsync, part } = hook;
  const { id, files, variables, plugin } = session;
  try {
    if (!('command' in program)) throw program;
    const { cwd = variables.cwd } = fields;
    const event = () =>
      plugin.dialect.writeEvent({
        name,
        projectDir: variables.cwd,
        sessionId: id,
        transcriptPath: files.transcript(),
        permissionMode: 'default',
        ...fields,
        cwd,
      });
    const filled = session.programs.get(hook) ?? fill(program, variables);
    session.programs.set(hook, filled);
    const env = { ...filled.env, ...sessionEnv(hook, session) };
    const started = { ...filled, env, cwd: folderOf(program, session, cwd) };
    const exit = await plugin.processes.run(started, {
      makeInput: () => `${toJson(event())}\n`,
      timeoutMs: program.timeoutMs,
      signal,
      isBackground: isAsync,
      onFirstOutput: (text) => ASYNC_LINE.test(text) && detach(),
    });
    return readAnswer(hook, session, { ...exit, stdout: exit.stdout.replace(ASYNC_LINE, '') });
  } catch (error) {
    if (!isHermesError(error) && !isSystemError(error)) throw error;
    const problem = `The ${name} hook ${part.runs ? `\`${part.runs}\` ` : ''}failed.`;
    const failure = new BundleError('hook-failed', problem, errorMessage(error));
    if (!hasErrorCode(error, 'hook-exited') || !mayExitWithError(hook, session)) return { failure };
    plugin.ctx.log.error(failure.message);
    return {};
  }
}

function folderOf(
  { command }: HookProgram,
  { plugin, variables }: HookSession,
  cwd: string,
): string {
  if (plugin.dialect.startsInPlugin && !new RegExp(ROOT_NAME).test(command))
    return plugin.bundle.root;
  // A command may name a folder that does not exist, which is no fault of the hook.
  return cwd === variables.cwd || isFolder(cwd) ? cwd : variables.cwd;
}

function sessionEnv({ event }: CommandHook, session: HookSession) {
  if (event !== 'SessionStart' || !session.plugin.usesEnvFile) return session.env;
  return { CLAUDE_ENV_FILE: (session.envFile ??= session.files.save('', 'sh')) };
}

/** Whether a hook's own error exit passes. Many that only format or add context exit 1 as a habit. */
function mayExitWithError(hook: CommandHook, { plugin }: HookSession): boolean {
  return (
    hook.action !== 'call' &&
    !hook.blocksOnFailure &&
    !plugin.knownChecks.hasNow(hook) &&
    // An interpreter that does not find its script exits as the script itself might.
    ownFilesIn(hook.part.runs ?? '', plugin.bundle.root).every((file) => fs.existsSync(file))
  );
}

function readAnswer(hook: CommandHook, { id, files, plugin }: HookSession, exit: HookExit): Answer {
  const { ctx, setup, dialect, knownChecks } = plugin;
  const { event, name, action } = hook;
  // A crash often quotes its input, and a result or a prompt may hold a secret.
  const mayQuoteSecret = ['result', 'prompt'].includes(EVENTS[event].action ?? '');
  const hidesStderr = mayQuoteSecret && ![0, 2, 126, 127].includes(exit.code ?? 1);
  const shown = hidesStderr ? { ...exit, stderr: '' } : exit;
  const answer = dialect.readAnswer(name, shown, setup.name);
  if (answer.notice) ctx.notify(answer.notice, { sessionId: id });

  if (action === 'result') {
    if ((answer.updatedOutput ?? answer.updatedMcpOutput) !== undefined) knownChecks.add(hook);
    else if (exit.code !== 0 && knownChecks.hasNow(hook)) {
      // Even 2 may be a crash, since shells, Python and jq use it for their own errors.
      const problem = describeExit({ code: exit.code, stderr: '' });
      throw new BundleError('hook-failed', problem, 'It replaced nothing.');
    }
    // This context may quote a result that other plugins have yet to redact, so no file gets it.
    return answer;
  }
  if (action === 'prompt' && (answer.block ?? answer.halt)) knownChecks.add(hook);
  return answer.context ? { ...answer, context: files.shorten(answer.context) } : answer;
}

function fill(hook: HookProgram, variables: Variables): Omit<Program, 'cwd'> {
  const { command, args, shell } = hook;
  const own = Object.entries(hook.env ?? {}).map(
    ([name, text]) => [name, variables.fill(text)] as const,
  );
  const env = {
    ...variables.envFor([command, ...(args ?? [])].join(' ')),
    ...Object.fromEntries(own),
  };
  if (args) {
    return { command: variables.fill(command), args: args.map((arg) => variables.fill(arg)), env };
  }
  const filled = fillScript(command, {
    pattern: VARIABLE,
    valueOf(placeholder) {
      const text = variables.valueOf(placeholder);
      return text === undefined ? undefined : { text };
    },
  });
  const program = shell === 'sh' && process.platform !== 'win32' ? '/bin/sh' : shell;
  return { command: program, args: ['-c', filled.script], env: { ...env, ...filled.env } };
}

/** Throws the first failure, for which the manager blocks the action or withholds the result. */
export function throwFailure(answers: Answer[]): void {
  for (const { failure } of answers) if (failure) throw failure;
}

/** One field of several answers as one text, or `undefined` if none has it. */
export function gather(answers: Answer[], field: 'block' | 'ask' | 'halt' | 'context') {
  return joinDistinct(answers.map((answer) => answer[field]));
}

/** Joins the strings that are not empty, each once. Returns `undefined` if there is none. */
export function joinDistinct(texts: (string | undefined)[]): string | undefined {
  return paragraphs(...new Set(texts)) || undefined;
}
