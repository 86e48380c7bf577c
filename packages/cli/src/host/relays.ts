import { EventEmitter, once } from 'node:events';
import { untilAborted, withDeadline } from '@hermes/system';
import type { News, Question, WaitRequest } from './requests';

/** A relay takes a moment to come back after each piece of news, and to find a new host. */
const RELAY_RETURN_MS = 3000;

interface Waiter extends WaitRequest {
  send(news: News): void;
  currentVersion(): string;
}

/** The MCP relays that wait for news: a change of tools, or a question that only they can show. */
export class Relays {
  readonly #waiters = new Set<Waiter>();
  readonly #arrivals = new EventEmitter().setMaxListeners(0);
  readonly #questions = new Map<string, (isApproved: boolean) => void>();

  async wait(request: WaitRequest, currentVersion: () => string, signal: AbortSignal) {
    let waiter: Waiter | undefined;
    const news = new Promise<News>((resolve) => {
      const own: Waiter = {
        ...request,
        currentVersion,
        send: (sent) => {
          this.#waiters.delete(own);
          resolve(sent);
        },
      };
      this.#waiters.add((waiter = own));
    });
    this.announceChanges();
    this.#arrivals.emit('arrival');
    try {
      return await untilAborted(news, signal);
    } finally {
      if (waiter) this.#waiters.delete(waiter);
    }
  }

  announceChanges(): void {
    for (const waiter of this.#waiters) {
      const version = waiter.currentVersion();
      if (version !== waiter.version) waiter.send({ version });
    }
  }

  /** Shows the user a question. Rejects if the session has no relay that can. */
  async ask(question: Omit<Question, 'id'>, signal: AbortSignal): Promise<boolean> {
    const id = crypto.randomUUID();
    const reply = new Promise<boolean>((resolve) => this.#questions.set(id, resolve));
    const deliver = async (deadline: AbortSignal) => {
      for (;;) {
        const waiter = this.#waiterFor(question.sessionId);
        if (waiter) {
          waiter.send({ question: { ...question, id } });
          return;
        }
        await once(this.#arrivals, 'arrival', { signal: deadline });
      }
    };
    try {
      await withDeadline(RELAY_RETURN_MS, deliver, signal).catch((cause: unknown) => {
        throw new Error('this session has no dialog to ask in.', { cause });
      });
      return await untilAborted(reply, signal);
    } finally {
      this.#questions.delete(id);
    }
  }

  reply(id: string, isApproved: boolean): void {
    this.#questions.get(id)?.(isApproved);
  }

  /** Among several relays, one that does not know its session may be in another terminal. */
  #waiterFor(sessionId: string): Waiter | undefined {
    const all = [...this.#waiters];
    const unnamed = all.length === 1 ? all.find((each) => !each.sessionId) : undefined;
    const waiter = all.find((each) => each.sessionId === sessionId) ?? unnamed;
    return waiter?.canAsk ? waiter : undefined;
  }
}
