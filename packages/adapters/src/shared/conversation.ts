import type { Session } from '@hermes/plugin-runtime';
import { joinTexts } from '@hermes/system';
import type { Plugins } from './offered-tools';
import { splitFeedback } from './results';
import type { Subagent } from './subagent';
import { ToolCalls, type CallName } from './tool-calls';
import { ToolScopes } from './tool-scope';
import { Turns, type RunInput } from './turns';

/** The options of the adapters that run inside a framework's loop. */
export interface AdapterOptions {
  /** With `false`, a message such as `/cost` goes to the model and runs no command. */
  commands?: boolean;
}

const conversations = new WeakMap<Session, Conversation>();

/** Each scope holds the conversation of any agent that starts within it. */
const scopes = new ToolScopes<Conversation>();

/** One agent's part of a session: its turns and its tool calls. */
export class Conversation {
  /** A subagent starts none, so that its prompt is neither a user's message nor a command. */
  readonly turns: Turns;

  private constructor(
    readonly plugins: Plugins,
    readonly session: Session,
    /** How many agents lie between this one and the user. Only the first has turns. */
    readonly depth = 0,
    readonly calls = new ToolCalls(session),
    /** Set if the agent is a plugin's subagent. */
    readonly subagent?: Subagent,
  ) {
    this.turns = new Turns(session, calls);
  }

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
    const calls = new ToolCalls(this.session, subagent?.name);
    return new Conversation(this.plugins, this.session, this.depth + 1, calls, subagent);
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

  /** Takes the user's latest message, unless the agent is a subagent. */
  async receive(input: RunInput): Promise<void> {
    // A message that comes from inside any session's tool was written by a model.
    const commands = input.commands !== false && scopes.open.length === 0;
    if (this.depth === 0) await this.turns.receive({ ...input, commands });
  }

  /** Returns a plugin's instruction if the model must go on after this reply. */
  async instructionAfter(reply: string): Promise<string | undefined> {
    if (this.depth > 0) return this.subagent?.instructionAfter(reply);
    return this.session.beforeTurnEnd(reply);
  }

  /**
   * Ends the turn after an abort, when frameworks call no finish callback. Call it again after each
   * tool, because it waits for the results of those that still run.
   */
  async endAbortedTurn(): Promise<void> {
    if (!this.calls.isRunning) await this.turns.end();
  }
}
