// Runs a plugin's hooks, and decides what a failure means.
import { claudeCodeCodec, type HookAnswer, type HookEvent } from '@hermes/agents';
import { errorMessage, isHermesError } from '@hermes/plugin-api';
import { isSystemError, toJson } from '@hermes/system';
import type { RunningPlugin } from './running-plugin';
import type { Program } from '../shell/processes';
import { fillScript } from '../shell/script';
import { VARIABLE, type Variables } from '../shell/variables';
import type { CommandHook, EventName } from './read-hooks';
import type { HookSession } from './sessions';

/** What a hook said, or why it said nothing. */
export interface Answer extends HookAnswer {
  /** Set only for a hook before a tool. Other failures are logged at once. */
  failure?: Error;
}

type EventFields = Omit<HookEvent, 'name'>;

export function hooksOf({ hooks }: RunningPlugin, event: EventName): CommandHook[] {
  return hooks.filter((hook) => hook.event === event);
}

/** Runs the hooks of an event side by side. */
export function fire(
  event: EventName,
  session: HookSession,
  fields: EventFields,
  signal: AbortSignal,
): Promise<Answer[]> {
  // A matcher tests why the session starts or ends, or which command was typed.
  const subject = fields.source ?? fields.reason ?? fields.commandName ?? '';
  const hooks = hooksOf(session.plugin, event).filter(({ matcher }) => matcher.test(subject));
  return Promise.all(hooks.map((hook) => runHook(hook, session, fields, signal)));
}

export async function runHook(
  hook: CommandHook,
  session: HookSession,
  fields: EventFields,
  signal: AbortSignal,
): Promise<Answer> {
  // At the end of a session even an async hook is waited for, since no turn follows.
  if (!hook.isAsync || hook.event === 'SessionEnd') {
    const answer = await runCommand(hook, session, fields, signal);
    session.halt ??= answer.halt;
    return answer;
  }
  runCommand(hook, session, fields).then(
    ({ context, block }) => {
      const text = joinParagraphs([context, block]);
      if (text) session.context.push(text);
    },
    (error: unknown) => session.plugin.ctx.log.error(`${hook.part.name}: ${errorMessage(error)}`),
  );
  return {};
}

async function runCommand(
  hook: CommandHook,
  { id, files, variables, plugin }: HookSession,
  fields: EventFields,
  signal?: AbortSignal,
): Promise<Answer> {
  const { event, timeoutMs, isAsync } = hook;
  const { ctx, setup, processes } = plugin;
  try {
    const input = claudeCodeCodec.writeEvent({
      name: event,
      sessionId: id,
      transcriptPath: files.transcript(),
      cwd: variables.cwd,
      permissionMode: 'default',
      ...fields,
    });
    const options = { input: `${toJson(input)}\n`, timeoutMs, signal };
    const finished = await processes.run(programOf(hook, variables), options);
    const answer = claudeCodeCodec.readAnswer(event, finished, setup.name);
    if (answer.notice) ctx.log.warn(answer.notice);
    if (answer.unused) ctx.log.debug(`${event}: ${answer.unused}`);
    return answer.context ? { ...answer, context: files.shorten(answer.context) } : answer;
  } catch (failure) {
    if (!isHermesError(failure) && !isSystemError(failure)) throw failure;
    // The manager reports a guard's failure, and decides whether it blocks.
    if (event === 'PreToolUse' && !isAsync) return { failure };
    const cause = errorMessage(failure);
    ctx.log.error(`The ${event} hook \`${hook.part.runs ?? ''}\` failed. ${cause}`);
    const blocks = hook.blocksOnFailure && !isAsync && event.startsWith('UserPrompt');
    return blocks ? { block: `Blocked because the plugin "${setup.name}" failed: ${cause}` } : {};
  }
}

function programOf({ command, args, shell }: CommandHook, variables: Variables): Program {
  const { cwd, env } = variables;
  const fill = (text: string) => variables.fill(text);
  if (args) return { command: fill(command), args: args.map(fill), cwd, env };
  const filled = fillScript(command, {
    pattern: VARIABLE,
    valueOf(placeholder) {
      const text = variables.valueOf(placeholder);
      return text === undefined ? undefined : { text };
    },
  });
  const program = shell === 'sh' && process.platform !== 'win32' ? '/bin/sh' : shell;
  return { command: program, args: ['-c', filled.script], cwd, env: { ...env, ...filled.env } };
}

/** One field of several answers as one text, or `undefined` if none has it. */
export function gather(answers: Answer[], field: 'block' | 'ask' | 'halt' | 'context') {
  return joinParagraphs(answers.map((answer) => answer[field]));
}

/** Joins the strings that are not empty, each once. Returns `undefined` if there is none. */
export function joinParagraphs(paragraphs: (string | undefined)[]): string | undefined {
  return [...new Set(paragraphs.filter(Boolean))].join('\n\n') || undefined;
}
