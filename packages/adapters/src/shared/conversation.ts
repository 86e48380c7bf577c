import type { ModelMessage } from '@hermes/plugin-api';
import { commandKey, type Session, type TurnDetails } from '@hermes/plugin-runtime';
import { joinTexts } from '@hermes/system';
import { memoryOf } from './memory';
import type { Plugins } from './offered-tools';
import { splitFeedback } from './results';
import type { Subagent } from './subagent';
import { contentText } from './text';
import { ToolCalls, type CallName } from './tool-calls';
import { ToolScopes } from './tool-scope';
import { Transcript } from './transcript';

/** What the model gets in place of a blocked message that stays in the host's history. */
export const BLOCKED_MESSAGE = '(A plugin blocked this message.)';

/** The options of the adapters that run inside a framework's loop. */
export interface AdapterOptions {
  /** With `false`, a message such as `/cost` goes to the model and runs no command. */
  commands?: boolean;
}

/** What a host has asked its framework to run. */
export interface RunInput extends AdapterOptions {
  messages: readonly ModelMessage[];
  model?: string;
  /** Whether the run goes on with a paused turn, for example after an approval. */
  isResumed: boolean;
  signal?: AbortSignal;
}

const conversations = new WeakMap<Session, Conversation>();

/** Each scope holds the conversation of any agent that starts within it. */
const scopes = new ToolScopes<Conversation>();

/** All that the adapters remember of one session: its turn, its tool calls and its transcript. */
export class Conversation {
  readonly transcript = new Transcript();
  /** A command's answer to the latest message, which is used in place of the model's reply. */
  commandReply: string | undefined;
  #turn: { userMessage: string } | undefined;
  #isCompacted = false;

  private constructor(
    readonly plugins: Plugins,
    readonly session: Session,
    /** How many agents lie between this one and the user. Only the first has turns. */
    readonly depth = 0,
    readonly calls = new ToolCalls(session),
    /** Set if the agent is a plugin's subagent. */
    readonly subagent?: Subagent,
  ) {}

  /**
   * Returns the session's conversation, which outlasts a call of an adapter because a turn may wait
   * for an approval. Inside one of the session's tools it returns a subagent's.
   */
  static of(plugins: Plugins, session: Session): Conversation {
    const scope = scopes.open.findLast(({ owner }) => owner.session === session);
    if (scope) return scope.owner;
    const main = conversations.get(session) ?? new Conversation(plugins, session);
    conversations.set(session, main);
    return main;
  }

  /** Returns the conversation of a subagent whose tools are guarded together with this one's. */
  asSubagent(): Conversation {
    return new Conversation(this.plugins, this.session, this.depth + 1, this.calls);
  }

  /** Returns the conversation of a subagent: a plugin's, or else one that a host's tool may start. */
  forSubagent(subagent?: Subagent): Conversation {
    return new Conversation(this.plugins, this.session, this.depth + 1, undefined, subagent);
  }

  /** Makes this the conversation of each agent that `work` starts on the session. */
  enter<Result>(work: () => Result): Promise<Awaited<Result>> {
    return scopes.around(this, work);
  }

  /** Like `enter`, for work that yields. */
  enterEach(values: AsyncGenerator): AsyncGenerator {
    return scopes.aroundEach(this, values);
  }

  mayUse(toolName: string): boolean {
    return this.subagent?.mayUse(toolName) ?? true;
  }

  /** Whether streamed text must wait until its end, because a plugin may change or withhold it. */
  get transformsReplies(): boolean {
    return this.session.hasHandlers('transform_llm_output');
  }

  /** Whether a tool's partial output must be hidden, because a plugin may change or withhold it. */
  get transformsResults(): boolean {
    return this.session.hasHandlers('transform_tool_result');
  }

  /** Redacts data that a framework stores and shows beside a result, or drops it if that fails. */
  async redactDetails(call: CallName, details: unknown): Promise<unknown> {
    if (!this.transformsResults || !joinTexts(details ?? '')) return details;
    const { result, withheld } = await this.calls.transform(call, { result: details });
    return withheld ? undefined : splitFeedback(result, details).result;
  }

  /**
   * Takes the user's latest message: runs it if it is a command, else starts a turn. A paused turn
   * just goes on, unless another session began it, in which case its context is gathered again.
   */
  async receive({ isResumed, commands, signal, ...details }: RunInput): Promise<void> {
    if (this.depth > 0 || (isResumed && this.#turn)) return;
    await this.endTurn();
    const text = contentText(details.messages.findLast(({ role }) => role === 'user')?.content);
    // A message that comes from inside a tool was written by a model.
    const mayBeCommand = commands !== false && !isResumed && scopes.open.length === 0;
    const result =
      mayBeCommand && this.isCommand(text)
        ? await this.session.runCommand(text, { signal })
        : undefined;
    const replacement = result?.ok ? result.prompt : undefined;
    this.commandReply = result && !replacement ? result.text : undefined;
    if (this.commandReply !== undefined) return;
    try {
      const context = await this.startTurn(replacement ?? text, details);
      this.transcript.addUserMessage(text, { replacement, context });
    } catch (error) {
      this.transcript.addUserMessage(text, { replacement: BLOCKED_MESSAGE, isBlocked: true });
      throw error;
    }
  }

  /** Whether a message names a command. Other text that starts with a slash is for the model. */
  isCommand(text: string): boolean {
    const typed = /^\/\S+/.exec(text)?.[0];
    const names = this.plugins.commands.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
    return typed !== undefined && names.map(commandKey).includes(commandKey(typed));
  }

  /** Returns the plugins' context and the memories for a message. Rejects if a plugin blocks it. */
  async startTurn(userMessage: string, details: TurnDetails): Promise<string> {
    if (this.depth > 0) return '';
    await this.endTurn();
    const context = await this.session.beforeTurn(userMessage, details);
    const memory = memoryOf(this.plugins, this.session);
    const memories = ((await memory?.recall(userMessage)) ?? []).map(({ text }) => `\n- ${text}`);
    const recalled = memories.length > 0 && `From memory:${memories.join('')}`;
    this.#turn = { userMessage };
    this.#isCompacted = false;
    return [context, recalled].filter(Boolean).join('\n\n');
  }

  /** Returns a plugin's instruction if the model must go on after this reply. */
  async instructionAfter(reply: string): Promise<string | undefined> {
    if (this.depth > 0) return this.subagent?.instructionAfter(reply);
    return this.session.beforeTurnEnd(reply);
  }

  /** Tells plugins, once in a turn, that the model gets less than these messages. */
  async announceCompact(messages: readonly ModelMessage[]): Promise<void> {
    if (this.#isCompacted) return;
    this.#isCompacted = true;
    await this.session.beforeCompact({ trigger: 'auto', messages });
  }

  /**
   * Ends the turn after an abort, when frameworks call no finish callback. Call it again after each
   * tool, because it waits for the results of those that still run.
   */
  async endAbortedTurn(): Promise<void> {
    if (!this.calls.isRunning) await this.endTurn();
  }

  /** Ends the turn under way, if there is one. One that failed or was aborted has no reply. */
  async endTurn(reply?: string): Promise<void> {
    const turn = this.#turn;
    this.#turn = undefined;
    if (!turn || this.session.isEnded) return;
    await this.calls.finishAll();
    await this.session.afterTurn(reply);
    if (reply === undefined || !turn.userMessage) return;
    // The manager reports a provider's failure, which must not cost the user the reply.
    await Promise.allSettled([memoryOf(this.plugins, this.session)?.remember(turn.userMessage)]);
  }
}
