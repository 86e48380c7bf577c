import { errorMessage, isHermesError, type Logger } from '@hermes/plugin-api';
import { isSystemError } from '@hermes/system';
import type { JsonObject } from '../folder/files';
import type { Processes, Program } from '../shell/processes';
import { fillScript } from '../shell/script';
import { VARIABLE, type Variables } from '../shell/variables';
import { joinTexts, readAnswer, type Answer } from './answer';
import type { CommandHook, HookEvent } from './read-hooks';
import type { HookSession } from './sessions';

/** Runs one plugin's hooks, and decides what a failure means. */
export class HookRunner {
  constructor(
    readonly hooks: CommandHook[],
    private readonly processes: Processes,
    private readonly plugin: string,
    private readonly log: Logger,
  ) {}

  hooksOf(event: HookEvent): CommandHook[] {
    return this.hooks.filter((hook) => hook.event === event);
  }

  /** Runs the hooks of an event side by side. Their matchers test `subject`. */
  fire(
    event: HookEvent,
    session: HookSession,
    fields: JsonObject,
    { subject = '', signal }: { subject?: string; signal?: AbortSignal },
  ): Promise<Answer[]> {
    const hooks = this.hooksOf(event).filter(({ matcher }) => matcher.test(subject));
    return Promise.all(hooks.map((hook) => this.run(hook, session, fields, signal)));
  }

  async run(
    hook: CommandHook,
    session: HookSession,
    fields: JsonObject,
    signal?: AbortSignal,
  ): Promise<Answer> {
    // At the end of a session there is no later turn for an async hook to run into.
    if (!hook.isAsync || hook.event === 'SessionEnd') {
      const answer = await this.#answer(hook, session, fields, signal);
      session.halt ??= answer.halt;
      return answer;
    }
    this.#answer(hook, session, fields).then(
      ({ context, block }) => {
        const text = joinTexts([context, block]);
        if (text) session.context.push(text);
      },
      (error: unknown) => this.log.error(`${hook.part.name}: ${errorMessage(error)}`),
    );
    return {};
  }

  async #answer(
    hook: CommandHook,
    { id, files, variables }: HookSession,
    fields: JsonObject,
    signal?: AbortSignal,
  ): Promise<Answer> {
    const { event, timeoutMs } = hook;
    try {
      const input = JSON.stringify({
        session_id: id,
        transcript_path: files.transcript(),
        cwd: variables.cwd,
        permission_mode: 'default',
        hook_event_name: event,
        ...fields,
      });
      const options = { input: `${input}\n`, timeoutMs, signal };
      const finished = await this.processes.run(programOf(hook, variables), options);
      const answer = readAnswer(event, finished, this.plugin);
      if (answer.notice) this.log.warn(answer.notice);
      if (answer.unused) this.log.debug(`${event}: ${answer.unused}`);
      return answer.context ? { ...answer, context: files.shorten(answer.context) } : answer;
    } catch (error) {
      if (!isHermesError(error) && !isSystemError(error)) throw error;
      return this.#failed(hook, error);
    }
  }

  #failed({ event, part, blocksOnFailure, isAsync }: CommandHook, failure: Error): Answer {
    // The manager reports a guard's failure, and decides whether it blocks.
    if (event === 'PreToolUse' && !isAsync) return { failure };
    const cause = errorMessage(failure);
    this.log.error(`The ${event} hook \`${part.runs ?? ''}\` failed. ${cause}`);
    const blocks = blocksOnFailure && !isAsync && event.startsWith('UserPrompt');
    return blocks ? { block: `Blocked because the plugin "${this.plugin}" failed: ${cause}` } : {};
  }
}

function programOf({ command, args, shell }: CommandHook, variables: Variables): Program {
  const { cwd, env } = variables;
  if (args) {
    return {
      command: variables.fill(command),
      args: args.map((arg) => variables.fill(arg)),
      cwd,
      env,
    };
  }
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
