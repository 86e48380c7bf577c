import type { ModelMessage } from '@hermes/plugin-api';
import {
  BlockedError,
  type CheckedMessage,
  type Session,
  type TurnDetails,
} from '@hermes/plugin-runtime';
import { paragraphs } from '@hermes/system';
import type { Continuation } from './continuations';
import { readPausedTurns, removePausedTurn, savePausedTurn, type PausedTurn } from './stored-turns';
import type { ToolCalls } from './tool-calls';
import {
  BLOCKED,
  editFor,
  UserMessages,
  userMessagesIn,
  type EditedMessage,
  type MessageEdit,
  type UserMessage,
} from './user-messages';

/** What a host has asked its framework to run. */
export interface RunInput {
  messages: readonly ModelMessage[];
  model?: string;
  /** Whether the run goes on with a paused turn, for example after an approval. */
  isResumed: boolean;
  /** Whether the message may be a command. */
  commands?: boolean;
  signal?: AbortSignal;
}

interface Turn {
  userMessage: string;
  /** The digest of the message as it was typed, under which the turn is stored if it pauses. */
  digest: string;
  isStored: boolean;
  isCompacted: boolean;
}

/** The turns of the agent that talks to the user, from a message to its reply. */
export class Turns {
  readonly userMessages: UserMessages;
  continuations: Continuation[] = [];
  /** A command's answer to the latest message, which is used in place of the model's reply. */
  commandReply: string | undefined;
  #turn: Turn | undefined;
  #receiving: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly session: Session,
    private readonly calls: ToolCalls,
  ) {
    this.userMessages = new UserMessages(session);
  }

  /**
   * Takes the user's latest message: runs it if it is a command, else starts a turn. A paused turn
   * goes on, whichever session began it. Rejects if a plugin blocks the message.
   */
  receive(input: RunInput): Promise<void> {
    // Several approved tools may each be the first sign of a request.
    const received = this.#receiving.then(() => this.#receive(input));
    this.#receiving = received.catch(() => undefined);
    return received;
  }

  /** Starts a turn, and returns its message and what follows that: the plugins' context and the memories. */
  async start(given: string | CheckedMessage, details: TurnDetails, digest = '') {
    await this.end();
    const start = await this.session.startTurn(given, details);
    if (start.blocked) throw blockedMessage(start);
    const { message } = start;
    const memories = (await this.session.memory?.recall(message)) ?? [];
    const list = memories.map(({ text }) => `\n- ${text}`).join('');
    this.#turn = { userMessage: message, digest, isStored: false, isCompacted: false };
    this.continuations = [];
    const context = paragraphs(start.context, list && `From memory:${list}`);
    return { message, context };
  }

  /** Stores the turn, so that any process can go on with it. */
  async pause(): Promise<void> {
    if (!this.#turn || this.session.isEnded) return;
    const { digest, userMessage, isCompacted } = this.#turn;
    const { continuations, calls } = this;
    this.#turn.isStored = true;
    const paused = { userMessage, isCompacted, continuations, calls: calls.pending };
    await savePausedTurn(this.session, digest, paused);
  }

  /** Tells plugins, once in a turn, that the model gets less than these messages. */
  async announceCompact(messages: readonly ModelMessage[]): Promise<void> {
    if (!this.#turn || this.#turn.isCompacted) return;
    this.#turn.isCompacted = true;
    await this.session.beforeCompact({ trigger: 'auto', messages });
  }

  /** Ends the turn under way, if there is one. One that failed or was aborted has no reply. */
  async end(reply?: string): Promise<void> {
    const { session } = this;
    const turn = this.#turn;
    this.#turn = undefined;
    if (!turn || session.isEnded) return;
    const isTaken = turn.isStored && !(await removePausedTurn(session, turn.digest));
    if (isTaken && reply === undefined) {
      this.calls.forgetOpen();
      return;
    }
    await this.calls.finishAll();
    await session.afterTurn(reply);
    if (reply === undefined || !turn.userMessage) return;
    // The manager reports a provider's failure, which must not cost the user the reply.
    await Promise.allSettled([session.memory?.remember(turn.userMessage)]);
  }

  async #receive(input: RunInput): Promise<void> {
    if (input.isResumed && this.#turn) return;
    await this.end();
    this.commandReply = undefined;
    const messages = userMessagesIn(input.messages);
    const latest = messages.at(-1) ?? noMessage();
    const [paused] = await Promise.all([readPausedTurns(this.session), this.userMessages.load()]);
    const own = paused[latest.digest];
    if (input.isResumed && own) {
      this.userMessages.resume(latest);
      this.#takeUp(latest.digest, own);
      return;
    }
    // The user has written again in place of answering a question.
    for (const digest of new Set(messages.map((message) => message.digest))) {
      const abandoned = paused[digest];
      if (!abandoned) continue;
      this.#takeUp(digest, abandoned);
      await this.end();
    }
    const earlier = await this.userMessages.checkUnseen(messages.slice(0, -1));
    await this.#answer(latest, earlier, input);
  }

  async #answer(latest: UserMessage, earlier: EditedMessage[], input: RunInput): Promise<void> {
    const { session, userMessages } = this;
    const { text, attachments, digest } = latest;
    const detailsFor = (edit: MessageEdit) => ({
      model: input.model,
      messages: userMessages.forPlugins(input.messages, [...earlier, [latest, edit]]),
    });
    const isCommand = input.commands !== false && !input.isResumed && session.isCommand(text);
    let edit: MessageEdit;
    try {
      const checked = await session.checkMessage(text, {
        ...detailsFor({}),
        attachments,
      });
      if (checked.blocked) throw blockedMessage(checked);
      edit = editFor(checked);
      const result = isCommand && (await session.runCommand(checked, { signal: input.signal }));
      // A turn that has ended may be run further, and its command must not run again.
      const earlierPrompt = input.isResumed ? userMessages.promptOf(latest) : undefined;
      const prompt = result && result.ok ? result.prompt : earlierPrompt;
      if (result && !prompt) {
        this.commandReply = result.text;
      } else {
        const { message, context } = await this.start(prompt ?? checked, detailsFor(edit), digest);
        edit = { ...edit, ...(prompt && { replacement: message }), ...(context && { context }) };
      }
    } catch (error) {
      // A guard that is down, or that refuses this user, has said nothing of the earlier messages.
      const passed = earlier.filter(([, each]) => each !== BLOCKED);
      if (error instanceof BlockedError) await userMessages.save(passed, [latest, BLOCKED]);
      throw error;
    }
    await userMessages.save(earlier, [latest, edit]);
  }

  #takeUp(digest: string, { userMessage, isCompacted, continuations, calls }: PausedTurn): void {
    this.#turn = { userMessage, digest, isCompacted, isStored: true };
    this.continuations = continuations;
    this.calls.takeUp(calls);
    this.session.resumeTurn(userMessage);
  }
}

export function blockedMessage(block: { plugin: string; reason: string }): Error {
  const problem = `The plugin "${block.plugin}" blocked this message:`;
  return new BlockedError('turn-blocked', problem, block);
}

/** A host may start a turn with only a system prompt. */
function noMessage(): UserMessage {
  return { index: -1, text: '', attachments: [], digest: '', position: '' };
}
