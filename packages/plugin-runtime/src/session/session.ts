import type {
  CodingAgent,
  CommandResult,
  CompactPayload,
  MemoryProvider,
  ModelRequestPayload,
  SessionPayload,
  SubagentPayload,
  TokenUsage,
  ToolInvocation,
  TurnPayload,
  VetoOutcome,
} from '@hermes/plugin-api';
import type { Payload } from '../dispatch';
import { ManagerError } from '../errors';
import type { Approver } from '../hooks/approval';
import { emit } from '../hooks/emit';
import { transform } from '../hooks/transform';
import type { Runtime } from '../runtime';
import type { CommandOptions } from './run-command';
import { ToolCalls, type HostTool } from './tool-calls';
import type {
  BeforeToolOptions,
  ToolCall,
  ToolOptions,
  ToolOutcome,
  ToolReport,
} from './tool-types';

/** How many times in a row plugins may make the agent go on. */
const MAX_CONTINUATIONS = 8;

export interface SessionOptions {
  sessionId?: string;
  cwd?: string;
  /** Who the session serves. Payloads carry it, and it is the scope of `session.memory`. */
  user?: string;
  /** Asks the user when a plugin wants approval. Without an approver such a call is blocked. */
  approve?: Approver;
  /** Whether the session continues an earlier conversation. */
  resumed?: boolean;
  /** The coding agent whose session this is, if that is another program. Payloads carry it. */
  codingAgent?: CodingAgent;
}

/** What the host knows of the model and the conversation when a turn starts. */
export type TurnDetails = Pick<TurnPayload, 'model' | 'messages'>;

/** A turn may go ahead, with the context that plugins add ('' if none), or a plugin has blocked it. */
export type TurnStart = { blocked: false; context: string } | (VetoOutcome & { blocked: true });

type SubagentName = Pick<SubagentPayload, 'subagentId' | 'childSessionId' | 'subagentType'>;

/** How one call of the model has ended. */
export interface ModelReport {
  model: string;
  usage?: Partial<TokenUsage>;
  durationMs?: number;
  error?: unknown;
}

/** What a session needs from its manager. */
interface SessionManager {
  approve: Approver | undefined;
  memory(): MemoryProvider | undefined;
  runCommand(line: string | readonly string[], options: CommandOptions): Promise<CommandResult>;
  /** Fires `on_session_end` and forgets the session. */
  end(): Promise<void>;
}

/** One conversation. It fires the hooks in their order, so that a host need not know it. */
export class Session {
  readonly id: string;
  readonly cwd: string;
  readonly user: string | undefined;
  readonly #runtime: Runtime;
  readonly #manager: SessionManager;
  readonly #payload: SessionPayload;
  readonly #calls: ToolCalls;
  #userMessage: string | undefined;
  #continued: { count: number; instruction: string } | undefined;
  #ending: Promise<void> | undefined;

  constructor(
    runtime: Runtime,
    payload: SessionPayload & { cwd: string },
    manager: SessionManager,
  ) {
    ({ sessionId: this.id, cwd: this.cwd, user: this.user } = payload);
    this.#runtime = runtime;
    this.#manager = manager;
    this.#payload = payload;
    this.#calls = new ToolCalls(runtime, payload, manager.approve);
  }

  /** The chosen memory provider, if any, limited to the scope of this session's user. */
  get memory(): MemoryProvider | undefined {
    const provider = this.#manager.memory();
    const { user: scope } = this;
    return (
      provider && {
        remember: (text) => provider.remember(text, { scope }),
        recall: (query, options) => provider.recall(query, { ...options, scope }),
      }
    );
  }

  get isEnded(): boolean {
    return this.#ending !== undefined;
  }

  /** Whether the session or its manager has an approver. */
  get hasApprover(): boolean {
    return this.#manager.approve !== undefined;
  }

  /** Whether a plugin may act on this hook. A host that streams need hold text back only if so. */
  hasHandlers(hook: string): boolean {
    const { registry, lifecycle } = this.#runtime;
    // Until the plugins are loaded, any of them may.
    return !lifecycle.isReady || registry.handlersOf(hook).some(({ observer }) => !observer);
  }

  /** Writes to the host's logger. */
  warn(message: string): void {
    this.#runtime.logger.warn(message);
  }

  /** Shows plugins the user's message, which they may block, and gathers their context for it. */
  async startTurn(userMessage: string, details: TurnDetails = {}): Promise<TurnStart> {
    const turn = { ...details, userMessage, isFirstTurn: this.#userMessage === undefined };
    const veto = (await this.#emit('pre_user_message', turn)) as VetoOutcome;
    if (veto.blocked) return veto;
    this.#userMessage = userMessage;
    // A host may send a plugin's instruction as a turn of its own, and that must not lift the limit.
    if (userMessage !== this.#continued?.instruction) this.#continued = undefined;
    return { blocked: false, context: joinParagraphs(await this.#emit('pre_llm_call', turn)) };
  }

  /** Like {@link startTurn}, but returns only the context, and rejects if a plugin blocks the message. */
  async beforeTurn(userMessage: string, details?: TurnDetails): Promise<string> {
    const start = await this.startTurn(userMessage, details);
    if (!start.blocked) return start.context;
    const problem = `The plugin "${start.plugin}" blocked this message:`;
    throw new ManagerError('turn-blocked', problem, start.reason);
  }

  /** Tells plugins that a subagent starts, and returns their context for it ('' if none). */
  async startSubagent(subagent: SubagentName = {}): Promise<string> {
    return joinParagraphs(await this.#emit('on_subagent_start', subagent));
  }

  /** Returns a subagent's next instruction if a plugin wants it to go on, at most 8 times in a row. */
  async endSubagent(
    subagent: SubagentName & { reply: string; continuations?: number },
  ): Promise<string | undefined> {
    const { continuations = 0 } = subagent;
    const results = await this.#emit('on_subagent_stop', { ...subagent, continuations });
    return (continuations < MAX_CONTINUATIONS && joinParagraphs(results)) || undefined;
  }

  /** Comes before the model first gets a conversation that was shortened. */
  async beforeCompact(details: Pick<CompactPayload, 'trigger' | 'messages'>): Promise<void> {
    await this.#emit('pre_compact', details);
  }

  /** Comes before each call of the model. If a plugin blocks the call, the turn stops. */
  async beforeModelCall(
    request: Pick<ModelRequestPayload, 'model' | 'messages'>,
  ): Promise<VetoOutcome> {
    return (await this.#emit('pre_api_request', request)) as VetoOutcome;
  }

  /** Comes after each call of the model, also one that failed. */
  async afterModelCall({ usage: counted, ...report }: ModelReport): Promise<void> {
    const usage = {
      inputTokens: counted?.inputTokens ?? 0,
      outputTokens: counted?.outputTokens ?? 0,
    };
    await emit(this.#runtime, 'post_api_request', { ...this.#payload, ...report, usage });
  }

  /** Runs a tool between its hooks: the host's own function or, without one, a plugin's tool. */
  async runTool<Args extends object>(
    toolName: string,
    args: Args,
    run?: (args: Args, invocation: ToolInvocation) => unknown,
    options: ToolOptions = {},
  ): Promise<ToolOutcome> {
    this.#assertOpen();
    return this.#calls.run(toolName, args as Payload, run as HostTool | undefined, options);
  }

  /**
   * Runs the guards, but asks nobody, for a host whose framework has an approval of its own. A call
   * that needs approval has `ask`. Either way, follow it with `beforeTool` or `runTool`, giving the
   * same id and arguments and, once the user has said yes, `approved: ask.args`.
   */
  async checkTool<Args extends object>(
    toolName: string,
    args: Args,
    options: BeforeToolOptions = {},
  ): Promise<ToolCall<Args>> {
    this.#assertOpen();
    const call = this.#calls.before(toolName, args as Payload, { ...options, guardsOnly: true });
    return call as Promise<ToolCall<Args>>;
  }

  /** Runs the guards, the approver and the observers, for a host that runs tools itself. */
  async beforeTool<Args extends object>(
    toolName: string,
    args: Args,
    options: BeforeToolOptions = {},
  ): Promise<ToolCall<Args>> {
    this.#assertOpen();
    const call = this.#calls.before(toolName, args as Payload, { ...options, guardsOnly: false });
    return call as Promise<ToolCall<Args>>;
  }

  /** Runs a call that `beforeTool` allowed with `pluginTool: true`. Rejects with what the tool throws. */
  runPluginTool(call: ToolCall<object>, options?: Pick<ToolOptions, 'signal'>): Promise<unknown> {
    return this.#calls.runPluginTool(call, options?.signal);
  }

  /** Follows every `beforeTool`, and returns what the model should see. A blocked call needs no report. */
  afterTool(call: ToolCall<object>, report: ToolReport = {}): Promise<ToolOutcome> {
    return this.#calls.after(call as ToolCall, report);
  }

  /** Returns the model's text as the user should see it. */
  async transformReply(reply: string): Promise<string> {
    const payload = { ...this.#payload, userMessage: this.#userMessage, reply };
    const { value } = await transform(this.#runtime, 'transform_llm_output', payload);
    return value as string;
  }

  /** Returns the agent's next instruction if a plugin wants it to go on, at most 8 times in a row. */
  async beforeTurnEnd(reply: string): Promise<string | undefined> {
    const continuations = this.#continued?.count ?? 0;
    const payload = { userMessage: this.#userMessage, reply, continuations };
    const instruction =
      continuations < MAX_CONTINUATIONS
        ? joinParagraphs(await this.#emit('pre_turn_end', payload))
        : '';
    this.#continued = instruction ? { count: continuations + 1, instruction } : undefined;
    return this.#continued?.instruction;
  }

  /** Comes once, at the turn's end. A turn that failed or was blocked has no reply. */
  async afterTurn(reply?: string): Promise<void> {
    this.#assertOpen();
    if (reply !== undefined)
      await this.#emit('post_llm_call', { userMessage: this.#userMessage, reply });
    await emit(this.#runtime, 'on_turn_end', { ...this.#payload });
  }

  async runCommand(
    line: string | readonly string[],
    options: CommandOptions = {},
  ): Promise<CommandResult> {
    this.#assertOpen();
    return this.#manager.runCommand(line, options);
  }

  /** Ends the conversation. Calling it again fires nothing. */
  end(): Promise<void> {
    this.#calls.abort(this.#endedError());
    return (this.#ending ??= this.#manager.end());
  }

  #emit(hook: string, fields: Payload): Promise<unknown> {
    this.#assertOpen();
    return emit(this.#runtime, hook, { ...fields, ...this.#payload }, this.#manager.approve);
  }

  #assertOpen(): void {
    if (this.#ending) throw this.#endedError();
  }

  #endedError(): Error {
    const problem = `The session ${this.id} has ended.`;
    return new ManagerError('session-ended', problem, 'Start a new one.');
  }
}

function joinParagraphs(results: unknown): string {
  const strings = (results as unknown[]).filter((text) => typeof text === 'string');
  return strings.filter((text) => text.trim() !== '').join('\n\n');
}
