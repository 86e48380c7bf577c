import {
  errorMessage,
  type CommandResult,
  type CoreHooks,
  type HookOutcome,
  type HookPayload,
  type ToolInvocation,
  type ToolStatus,
} from '@hermes/plugin-api';
import { ManagerError } from '../runtime/errors';
import type { CommandOptions } from '../runtime/run-command';

export interface ToolOutcome {
  status: ToolStatus;
  /** The tool's result, the reason for a block, or an error's message. */
  result: unknown;
}

export interface ToolOptions {
  toolCallId?: string;
  signal?: AbortSignal;
}

/** What a session needs from its manager. */
export interface SessionHost {
  emit<Name extends keyof CoreHooks>(
    name: Name,
    payload: HookPayload<CoreHooks[Name]>,
  ): Promise<HookOutcome<CoreHooks[Name]>>;
  runPluginTool(
    name: string,
    args: Record<string, unknown>,
    invocation: ToolInvocation,
  ): Promise<unknown>;
  runCommand(line: string | readonly string[], options: CommandOptions): Promise<CommandResult>;
  ended(): void;
}

/** One conversation. It fires the hooks in their order, so that a host need not know it. */
export class Session {
  readonly #host: SessionHost;
  readonly #payload: { sessionId: string; cwd: string };
  #userMessage: string | undefined;
  #ending: Promise<void> | undefined;

  constructor(
    readonly id: string,
    readonly cwd: string,
    host: SessionHost,
  ) {
    this.#host = host;
    this.#payload = { sessionId: id, cwd };
  }

  /** Gives the context that plugins add to this turn, or '' if there is none. */
  async beforeTurn(userMessage: string): Promise<string> {
    this.#assertOpen();
    const isFirstTurn = this.#userMessage === undefined;
    this.#userMessage = userMessage;
    const parts = await this.#host.emit('pre_llm_call', {
      ...this.#payload,
      userMessage,
      isFirstTurn,
    });
    return parts.filter((part) => typeof part === 'string' && part.trim() !== '').join('\n\n');
  }

  /** Runs a tool between its hooks: the host's own function or, without one, a plugin's tool. */
  async runTool<Args extends object>(
    toolName: string,
    args: Args,
    run?: (args: Args, invocation: ToolInvocation) => unknown,
    { toolCallId = crypto.randomUUID(), signal = new AbortController().signal }: ToolOptions = {},
  ): Promise<ToolOutcome> {
    this.#assertOpen();
    const call = { ...this.#payload, toolName, toolCallId };
    const gate = await this.#host.emit('pre_tool_call', {
      ...call,
      args: args as Record<string, unknown>,
    });

    const started = performance.now();
    const invocation = { ...this.#payload, toolCallId, signal };
    let outcome: ToolOutcome;
    try {
      if (gate.blocked) outcome = { status: 'blocked', result: gate.reason };
      else if (run) outcome = { status: 'ok', result: await run(gate.args as Args, invocation) };
      else
        outcome = {
          status: 'ok',
          result: await this.#host.runPluginTool(toolName, gate.args, invocation),
        };
    } catch (error) {
      outcome = { status: 'error', result: errorMessage(error) };
    }

    const finished = {
      ...call,
      ...outcome,
      args: gate.args,
      durationMs: performance.now() - started,
    };
    await this.#host.emit('post_tool_call', finished);
    return {
      status: outcome.status,
      result: await this.#host.emit('transform_tool_result', finished),
    };
  }

  async afterTurn(reply: string): Promise<void> {
    this.#assertOpen();
    await this.#host.emit('post_llm_call', {
      ...this.#payload,
      userMessage: this.#userMessage,
      reply,
    });
    await this.#host.emit('on_turn_end', { ...this.#payload });
  }

  async runCommand(
    line: string | readonly string[],
    options: CommandOptions = {},
  ): Promise<CommandResult> {
    this.#assertOpen();
    return this.#host.runCommand(line, options);
  }

  /** Ends the conversation. Calling it again fires nothing. */
  end(): Promise<void> {
    return (this.#ending ??= this.#host
      .emit('on_session_end', { ...this.#payload })
      .finally(() => this.#host.ended()));
  }

  #assertOpen(): void {
    if (!this.#ending) return;
    throw new ManagerError('session-ended', `The session ${this.id} has ended.`, 'Start a new one.');
  }
}
