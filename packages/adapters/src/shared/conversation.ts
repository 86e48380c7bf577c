import type { ModelMessage } from '@hermes/plugin-api';
import {
  commandKey,
  type ModelReport,
  type Session,
  type TurnDetails,
} from '@hermes/plugin-runtime';
import { vetoError } from './errors';
import { memoryOf } from './memory';
import type { Plugins } from './offered-tools';
import { ToolCalls } from './tool-calls';
import { ToolScope } from './tool-scope';
import { Transcript } from './transcript';

/** What the model gets in place of a blocked message that stays in the host's history. */
export const BLOCKED_MESSAGE = '(A plugin blocked this message.)';

/** What the adapters that sit in a framework's loop can be told. */
export interface AdapterOptions {
  /** `false` sends a message such as `/cost` to the model, where it would run the plugin's command. */
  commands?: boolean;
}

const conversations = new WeakMap<Session, Conversation>();

/** The turns of one session, as every adapter plays them. */
export class Conversation {
  readonly calls: ToolCalls;
  readonly transcript = new Transcript();
  /** What a command has answered to the latest message. It stands in for the model's reply. */
  commandReply: string | undefined;
  readonly #subagents = new WeakMap<ToolScope, Conversation>();
  #turn: { userMessage: string; context: string } | undefined;

  private constructor(
    private readonly plugins: Pick<Plugins, 'tools'>,
    readonly session: Session,
    private readonly isSubagent = false,
  ) {
    this.calls = new ToolCalls(session);
  }

  /**
   * A turn that waits for an approval spans several calls of an adapter, so they share this. A
   * subagent on the session of the turn under way gets one of its own, which plays no turns.
   */
  static of(plugins: Pick<Plugins, 'tools'>, session: Session): Conversation {
    const main = conversations.get(session) ?? new Conversation(plugins, session);
    conversations.set(session, main);
    const scope = ToolScope.current;
    if (!scope || !main.#turn) return main;
    const nested = main.#subagents.get(scope) ?? new Conversation(plugins, session, true);
    main.#subagents.set(scope, nested);
    return nested;
  }

  /** The context of the turn under way, or `undefined` between turns. */
  get context(): string | undefined {
    return this.#turn?.context;
  }

  /** Gives the plugins' context and the memories for this message. Rejects if a plugin blocks it. */
  async startTurn(userMessage: string, details: TurnDetails): Promise<string> {
    if (this.isSubagent) return '';
    await this.endTurn();
    this.commandReply = undefined;
    const start = await this.session.startTurn(userMessage, details);
    if (start.blocked) throw vetoError('turn-blocked', start);
    const memory = memoryOf(this.plugins, this.session);
    const memories = ((await memory?.recall(userMessage)) ?? []).map(({ text }) => `\n- ${text}`);
    const recalled = memories.length > 0 && `From memory:${memories.join('')}`;
    const context = [start.context, recalled].filter(Boolean).join('\n\n');
    this.#turn = { userMessage, context };
    return context;
  }

  /** Takes a message from the user: runs it if it names one of these commands, else starts a turn. */
  async receive(
    text: string,
    details: TurnDetails,
    commands: Plugins['commands'],
    signal?: AbortSignal,
  ): Promise<void> {
    if (this.isSubagent) return;
    await this.endTurn();
    // A message that comes from inside a tool was written by a model.
    const result =
      !ToolScope.current && isCommand(text, commands)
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

  /** Goes on with a paused turn. If another session began it, this one gathers its context anew. */
  async resume(text: string, details: TurnDetails): Promise<void> {
    if (!this.#turn) await this.receive(text, details, []);
  }

  /** Gives the function to call when the model is done. Ends the turn and rejects at a block. */
  async startModelCall(
    model: string,
    messages: readonly ModelMessage[],
  ): Promise<(report: Pick<ModelReport, 'usage' | 'error'>) => Promise<void>> {
    const veto = await this.session.beforeModelCall({ model, messages });
    if (veto.blocked) {
      await this.endTurn();
      throw vetoError('model-call-blocked', veto);
    }
    const started = performance.now();
    let reported: Promise<void> | undefined;
    return (report) =>
      (reported ??= this.session.afterModelCall({
        ...report,
        model,
        durationMs: performance.now() - started,
      }));
  }

  /** Whether streamed text must wait until its end, because a plugin may change or withhold it. */
  get holdsText(): boolean {
    return this.session.hasHandlers('transform_llm_output');
  }

  async transformReply(text: string): Promise<string> {
    return text === '' ? text : this.session.transformReply(text);
  }

  /** Whether a plugin has answered this last reply with an instruction, which is now in the transcript. */
  async goesOn(reply: string): Promise<boolean> {
    if (this.isSubagent) return false;
    const instruction = await this.session.beforeTurnEnd(reply);
    if (instruction !== undefined) this.transcript.addContinuation(reply, instruction);
    return instruction !== undefined;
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

/** Other text that starts with a slash, such as a path, is for the model. */
export function isCommand(text: string, commands: Plugins['commands']): boolean {
  const typed = /^\/\S+/.exec(text)?.[0];
  const names = commands.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  return typed !== undefined && names.map(commandKey).includes(commandKey(typed));
}
