import type { SessionPayload, TurnPayload } from '@hermes/plugin-api';
import { nonBlank, paragraphs } from '@hermes/system';
import type { Approver } from '../hooks/approval';
import { emit } from '../hooks/emit';
import {
  guardMessage,
  withMessage,
  type BlockedMessage,
  type CheckedMessage,
} from '../hooks/message';
import type { Runtime } from '../runtime';
import type { Identity } from './identity';

/** How many times in a row plugins may make the agent go on. */
export const MAX_CONTINUATIONS = 8;

/** What the host knows of the model and the conversation when a turn starts. */
export type TurnDetails = Pick<TurnPayload, 'model' | 'messages'>;

/** What the host knows of a message that it asks the guards about. */
export interface MessageDetails extends TurnDetails, Pick<TurnPayload, 'isEarlier'> {
  /** The texts of its attachments. Guards get them after the message's own text. */
  attachments?: readonly string[];
}

/** A turn may go ahead with this message and the plugins' context ('' if none), or it is blocked. */
export type TurnStart = { blocked: false; message: string; context: string } | BlockedMessage;

/** What a conversation needs to go on in another process. It is plain JSON. */
export interface TurnState {
  /** Not set for a resumed conversation of which nothing is stored. */
  hasTurns?: boolean;
  /** The message of the turn that is under way. */
  userMessage?: string;
  continued?: { count: number; instruction: string };
}

/** The messages and turns of one session. */
export class Turns {
  /** The latest message, also once its turn is over. */
  userMessage: string | undefined;
  #isUnderWay = false;
  #hasTurns: boolean | undefined;
  #continued: TurnState['continued'];
  /** What the guards passed. The host may change the object that it got, so this is a private copy. */
  readonly #checked = new WeakMap<object, CheckedMessage>();

  constructor(
    private readonly runtime: Runtime,
    private readonly identity: Identity,
    private readonly approve: Approver | undefined,
  ) {}

  private get session(): SessionPayload {
    return this.identity.payload;
  }

  restore({ hasTurns, userMessage, continued }: TurnState): void {
    [this.#hasTurns, this.userMessage, this.#continued] = [hasTurns, userMessage, continued];
    this.#isUnderWay = userMessage !== undefined;
  }

  get state(): TurnState {
    const userMessage = this.#isUnderWay ? this.userMessage : undefined;
    return { hasTurns: this.#hasTurns, userMessage, continued: this.#continued };
  }

  /** Runs the guards, unless the message is what they returned and has not been used yet. */
  async take(
    given: string | CheckedMessage,
    details: Partial<TurnPayload>,
  ): Promise<CheckedMessage | BlockedMessage> {
    if (typeof given === 'string') return this.#guard(given, details);
    const checked = this.#checked.get(given);
    this.#checked.delete(given);
    return checked?.message === given.message ? checked : this.#guard(given.message, details);
  }

  async check(text: string, details: MessageDetails): Promise<CheckedMessage | BlockedMessage> {
    const isCommand = !details.isEarlier && this.runtime.registry.isCommand(text.trimStart());
    const outcome = await this.#guard(text, { ...details, ...(isCommand && { isCommand }) });
    if (!outcome.blocked) this.#checked.set(outcome, { ...outcome });
    return outcome;
  }

  /** Starts the turn of a message that has passed, and returns the plugins' context for it. */
  async start({ message, changedBy }: CheckedMessage, details: TurnDetails): Promise<string> {
    const isFirstTurn = this.#isFirst(details);
    const replaced = changedBy !== undefined && withMessage(details, message);
    const turn = { ...details, userMessage: message, ...replaced, isFirstTurn, ...this.session };
    // A host may send a plugin's instruction as a turn of its own, and that must not lift the limit.
    if (message !== this.#continued?.instruction) this.#continued = undefined;
    this.resume(message);
    return joinResults(await emit(this.runtime, 'pre_llm_call', turn));
  }

  resume(userMessage: string): void {
    this.identity.onUse();
    [this.userMessage, this.#isUnderWay, this.#hasTurns] = [userMessage, true, true];
  }

  async instructionAfter(reply: string): Promise<string | undefined> {
    const continuations = this.#continued?.count ?? 0;
    const payload = { userMessage: this.userMessage, reply, continuations, ...this.session };
    const instruction =
      continuations < MAX_CONTINUATIONS
        ? joinResults(await emit(this.runtime, 'pre_turn_end', payload))
        : '';
    this.#continued = instruction ? { count: continuations + 1, instruction } : undefined;
    return this.#continued?.instruction;
  }

  async end(reply: string | undefined): Promise<void> {
    const { runtime, session, userMessage } = this;
    this.#isUnderWay = false;
    if (reply !== undefined)
      await emit(runtime, 'post_llm_call', { userMessage, reply, ...session });
    await emit(runtime, 'on_turn_end', { ...session });
  }

  async #guard(text: string, { attachments = [], ...details }: MessageDetails) {
    const turn = {
      ...details,
      userMessage: [text, ...attachments].join('\n\n'),
      isFirstTurn: this.#isFirst(details),
      ...this.session,
    };
    const outcome = await guardMessage(this.runtime, turn, this.approve);
    return outcome.blocked || outcome.changedBy ? outcome : { ...outcome, message: text };
  }

  #isFirst({ messages }: TurnDetails): boolean {
    if (this.#hasTurns !== undefined) return !this.#hasTurns;
    // A server may call every conversation resumed. Its history then shows whether one is new.
    const spoken = messages?.filter(({ role }) => role !== 'system');
    return spoken !== undefined && spoken.length <= 1;
  }
}

/** The texts among the results of a hook's handlers, as one. */
export function joinResults(results: unknown): string {
  return paragraphs(...(results as unknown[]).map(nonBlank));
}
