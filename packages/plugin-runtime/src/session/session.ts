import type {
  CommandResult,
  CompactPayload,
  MemoryProvider,
  ModelRequestPayload,
  SessionPayload,
  Store,
  ToolInvocation,
  VetoOutcome,
} from '@hermes/plugin-api';
import type { Payload } from '../dispatch';
import { BlockedError } from '../errors';
import { emit } from '../hooks/emit';
import { refuseReplaced, type BlockedMessage, type CheckedMessage } from '../hooks/message';
import { transform } from '../hooks/transform';
import type { Runtime } from '../runtime';
import type { Identity } from './identity';
import { Lifetime } from './lifetime';
import type { CommandOptions } from './run-command';
import { sessionMemory, sessionStore } from './session-data';
import type { ModelReport, SessionManager, SubagentName } from './session-types';
import { ToolCalls, type HostTool } from './tool-calls';
import type {
  BeforeToolOptions,
  ToolCall,
  ToolOptions,
  ToolOutcome,
  ToolReport,
} from './tool-types';
import {
  joinResults,
  MAX_CONTINUATIONS,
  type MessageDetails,
  type TurnDetails,
  type Turns,
  type TurnStart,
} from './turns';

/** One conversation. It fires the hooks in their order, so that a host need not know it. */
export class Session {
  readonly id: string;
  readonly cwd: string;
  readonly user: string | undefined;
  readonly #runtime: Runtime;
  readonly #manager: SessionManager;
  readonly #payload: SessionPayload & { cwd: string };
  readonly #identity: Identity;
  readonly #turns: Turns;
  readonly #lifetime: Lifetime;
  #toolCalls: ToolCalls | undefined;

  constructor(runtime: Runtime, identity: Identity, turns: Turns, manager: SessionManager) {
    const { payload } = identity;
    ({ sessionId: this.id, cwd: this.cwd, user: this.user } = payload);
    this.#runtime = runtime;
    this.#manager = manager;
    this.#identity = identity;
    this.#payload = payload;
    this.#turns = turns;
    this.#lifetime = new Lifetime(identity, runtime.holders, manager);
  }

  /** Made at the first tool call, as many of a server's requests have none. */
  get #calls(): ToolCalls {
    return (this.#toolCalls ??= new ToolCalls(this.#runtime, this.#payload, this.#manager.approve));
  }

  /** The chosen memory provider, if any, limited to this session's scope. */
  get memory(): MemoryProvider | undefined {
    const provider = this.#manager.services.memory();
    return provider && sessionMemory(provider, this.#identity, this.#lifetime);
  }

  /** The host's own lasting values for this conversation. Secrets in them are masked. */
  get store(): Store {
    return sessionStore(this.#runtime, this.#identity, this.#lifetime);
  }

  /** Whether it is the session of the machine's owner. */
  get isOwner(): boolean {
    return this.#identity.isOwner;
  }

  /** Whether it has been ended or released. */
  get isEnded(): boolean {
    return this.#lifetime.isOver;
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

  /** For an adapter whose text may come from anyone: the session is the owner's only if its options say so. */
  assumeVisitor(): void {
    this.#manager.assumeVisitor();
  }

  /** Whether a message names a command. Other text that starts with a slash is for the model. */
  isCommand(message: string): boolean {
    return this.#runtime.registry.isCommand(message);
  }

  /** Runs only the guards of a message. `startTurn` and `runCommand` take the result, and do not run them again. */
  checkMessage(
    text: string,
    details: MessageDetails = {},
  ): Promise<CheckedMessage | BlockedMessage> {
    return this.#lifetime.whileOpen(() => this.#turns.check(text, details));
  }

  /** Shows plugins the user's message, which they may block or replace, and gathers their context for it. */
  async startTurn(given: string | CheckedMessage, details: TurnDetails = {}): Promise<TurnStart> {
    const checked = await this.#lifetime.whileOpen(() => this.#turns.take(given, details));
    if (checked.blocked) return checked;
    const context = await this.#lifetime.whileOpen(() => this.#turns.start(checked, details));
    return { blocked: false, message: checked.message, context };
  }

  /** Like {@link startTurn}, but returns only the context, so it rejects if a plugin blocks or replaces the message. */
  async beforeTurn(userMessage: string, details: TurnDetails = {}): Promise<string> {
    const checked = await this.#lifetime.whileOpen(() => this.#turns.take(userMessage, details));
    if (!checked.blocked && checked.changedBy === undefined)
      return this.#lifetime.whileOpen(() => this.#turns.start(checked, details));
    const block = checked.blocked ? checked : refuseReplaced(checked);
    const problem = `The plugin "${block.plugin}" blocked this message:`;
    throw new BlockedError('turn-blocked', problem, block);
  }

  /** Goes on with a turn that began in another session, such as after an approval. It fires no hook. */
  resumeTurn(userMessage: string): void {
    this.#turns.resume(userMessage);
  }

  /** Tells plugins that a subagent starts, and returns their context for it ('' if none). */
  async startSubagent(subagent: SubagentName = {}): Promise<string> {
    return joinResults(await this.#emit('on_subagent_start', subagent));
  }

  /** Returns a subagent's next instruction if a plugin wants it to go on, at most 8 times in a row. */
  async endSubagent(
    subagent: SubagentName & { reply: string; continuations?: number },
  ): Promise<string | undefined> {
    const { continuations = 0 } = subagent;
    const results = await this.#emit('on_subagent_stop', { ...subagent, continuations });
    return (continuations < MAX_CONTINUATIONS && joinResults(results)) || undefined;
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
    const { cachedInputTokens, cacheWriteTokens } = counted ?? {};
    const usage = {
      inputTokens: counted?.inputTokens ?? 0,
      outputTokens: counted?.outputTokens ?? 0,
      ...(cachedInputTokens && { cachedInputTokens }),
      ...(cacheWriteTokens && { cacheWriteTokens }),
    };
    const payload = { ...this.#payload, ...report, usage };
    await this.#lifetime.evenIfOver(() => emit(this.#runtime, 'post_api_request', payload));
  }

  /** Runs a tool between its hooks: the host's own function or, without one, a plugin's tool. */
  runTool<Args extends object>(
    toolName: string,
    args: Args,
    run?: (args: Args, invocation: ToolInvocation) => unknown,
    options: ToolOptions = {},
  ): Promise<ToolOutcome> {
    return this.#lifetime.whileOpen(() =>
      this.#calls.run(toolName, args as Payload, run as HostTool | undefined, options),
    );
  }

  /**
   * Runs the guards, but asks nobody, for a host whose framework has an approval of its own. A call
   * that needs approval has `ask`. Either way, follow it with `beforeTool` or `runTool`, giving the
   * same id and arguments and, once the user has said yes, `approved: ask.args`.
   */
  checkTool<Args extends object>(
    toolName: string,
    args: Args,
    options: BeforeToolOptions = {},
  ): Promise<ToolCall<Args>> {
    const check = () =>
      this.#calls.before(toolName, args as Payload, { ...options, guardsOnly: true });
    return this.#lifetime.whileOpen(check) as Promise<ToolCall<Args>>;
  }

  /** Runs the guards, the approver and the observers, for a host that runs tools itself. */
  beforeTool<Args extends object>(
    toolName: string,
    args: Args,
    options: BeforeToolOptions = {},
  ): Promise<ToolCall<Args>> {
    const check = () =>
      this.#calls.before(toolName, args as Payload, { ...options, guardsOnly: false });
    return this.#lifetime.whileOpen(check) as Promise<ToolCall<Args>>;
  }

  /** Runs a call that `beforeTool` allowed with `pluginTool: true`. Rejects with what the tool throws. */
  runPluginTool(call: ToolCall<object>, options?: Pick<ToolOptions, 'signal'>): Promise<unknown> {
    return this.#lifetime.evenIfOver(() => this.#calls.runPluginTool(call, options?.signal));
  }

  /** Follows every `beforeTool`, and returns what the model should see. A blocked call needs no report. */
  afterTool(call: ToolCall<object>, report: ToolReport = {}): Promise<ToolOutcome> {
    return this.#lifetime.evenIfOver(() => this.#calls.after(call as ToolCall, report));
  }

  /** Returns the model's text as the user should see it. */
  async transformReply(reply: string): Promise<string> {
    const payload = { ...this.#payload, userMessage: this.#turns.userMessage, reply };
    const { value } = await this.#lifetime.evenIfOver(() =>
      transform(this.#runtime, 'transform_llm_output', payload),
    );
    return value as string;
  }

  /** Returns the agent's next instruction if a plugin wants it to go on, at most 8 times in a row. */
  beforeTurnEnd(reply: string): Promise<string | undefined> {
    return this.#lifetime.whileOpen(() => this.#turns.instructionAfter(reply));
  }

  /** Comes once, at the turn's end. A turn that failed or was blocked has no reply. */
  afterTurn(reply?: string): Promise<void> {
    return this.#lifetime.whileOpen(() => this.#turns.end(reply));
  }

  /** Runs a command, once the guards of messages have passed its line. */
  async runCommand(
    line: string | readonly string[] | CheckedMessage,
    options: CommandOptions = {},
  ): Promise<CommandResult> {
    const isWords = typeof line !== 'string' && 'length' in line;
    const given = isWords ? line.join(' ') : line;
    const checked = await this.#lifetime.whileOpen(() =>
      this.#turns.take(given, { isCommand: true }),
    );
    if (checked.blocked) return { ok: false, text: checked.reason };
    const caller = { origin: this.#payload, isOwner: this.isOwner, approve: this.#manager.approve };
    const final = isWords && checked.changedBy === undefined ? line : checked.message;
    return this.#lifetime.whileOpen(() =>
      this.#manager.services.runCommand(final, caller, options),
    );
  }

  /** Lets go of the conversation and ends nothing. `resumed: true` takes it up again, in any process. */
  release(): Promise<void> {
    return this.#letGo('release');
  }

  /** Ends the conversation, once no other session of this process holds it. Calling it again fires nothing. */
  end(): Promise<void> {
    return this.#letGo('end');
  }

  #letGo(how: 'end' | 'release'): Promise<void> {
    return this.#lifetime.close(() => {
      this.#toolCalls?.abort();
      return this.#manager.letGo(how, () => this.#toolCalls?.save());
    });
  }

  #emit(hook: string, fields: Payload): Promise<unknown> {
    const { approve } = this.#manager;
    return this.#lifetime.whileOpen(() =>
      emit(this.#runtime, hook, { ...fields, ...this.#payload }, approve),
    );
  }
}
