import { claudeCodeCodec, type HookEvent } from '@hermes/agents';
import { errorMessage, isHermesError } from '@hermes/plugin-api';
import type { Logger, PluginContext, PluginSetup } from '@hermes/plugin-api';
import { isSystemError, toJson } from '@hermes/system';
import type { Processes, Program } from '../shell/processes';
import { fillScript } from '../shell/script';
import { VARIABLE, type Variables } from '../shell/variables';
import { joinParagraphs, type Answer } from './answer';
import type { CommandHook, EventName } from './read-hooks';
import type { HookSession, Sessions } from './sessions';

/** What the handlers of one plugin's hooks share. */
export interface RunningPlugin {
  ctx: PluginContext;
  setup: PluginSetup;
  runner: HookRunner;
  sessions: Sessions;
  /** Claude Code's name for each MCP tool whose name had to be shortened for the model. */
  fullToolNames: ReadonlyMap<string, string>;
}

type EventFields = Omit<HookEvent, 'name'>;

/** Runs one plugin's hooks, and decides what a failure means. */
export class HookRunner {
  constructor(
    readonly hooks: CommandHook[],
    private readonly processes: Processes,
    private readonly plugin: string,
    private readonly log: Logger,
  ) {}

  hooksOf(event: EventName): CommandHook[] {
    return this.hooks.filter((hook) => hook.event === event);
  }

  /** Runs the hooks of an event side by side. Their matchers test `subject`. */
  fire(
    event: EventName,
    session: HookSession,
    fields: EventFields,
    { subject = '', signal }: { subject?: string; signal?: AbortSignal },
  ): Promise<Answer[]> {
    const hooks = this.hooksOf(event).filter(({ matcher }) => matcher.test(subject));
    return Promise.all(hooks.map((hook) => this.run(hook, session, fields, signal)));
  }

  async run(
    hook: CommandHook,
    session: HookSession,
    fields: EventFields,
    signal?: AbortSignal,
  ): Promise<Answer> {
    // At the end of a session even an async hook is waited for, since no turn follows.
    if (!hook.isAsync || hook.event === 'SessionEnd') {
      const answer = await this.#answer(hook, session, fields, signal);
      session.halt ??= answer.halt;
      return answer;
    }
    this.#answer(hook, session, fields).then(
      ({ context, block }) => {
        const text = joinParagraphs([context, block]);
        if (text) session.context.push(text);
      },
      (error: unknown) => this.log.error(`${hook.part.name}: ${errorMessage(error)}`),
    );
    return {};
  }

  async #answer(
    hook: CommandHook,
    { id, files, variables }: HookSession,
    fields: EventFields,
    signal?: AbortSignal,
  ): Promise<Answer> {
    const { event, timeoutMs } = hook;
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
      const finished = await this.processes.run(programOf(hook, variables), options);
      const answer = claudeCodeCodec.readAnswer(event, finished, this.plugin);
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
