import type { SessionPayload } from '@hermes/plugin-api';

/** Who a conversation belongs to. `undecided` is the owner, unless an adapter still says that it is a visitor. */
export type Party = 'owner' | 'visitor' | 'undecided' | `user:${string}`;

/** A session that holds a conversation in this process. */
export interface Holder {
  payload: SessionPayload;
  party: Party;
  /** Whether its `startSession` has yet to resolve. */
  isStarting: boolean;
  /** Given the record of whose the conversation is, returns the next one. Throws if it is someone else's. */
  claim(stored: unknown): unknown;
  /** Is told what the record now holds. */
  onClaimed(stored: unknown): void;
  /** Is told that a plugin has opened the owner's store, perhaps for this session. */
  onOwnerStore(): void;
}

/** Who holds each conversation: its open sessions, and closed ones whose work is still under way. */
export class Holders {
  /** By session id, how many times each holder has been added. */
  readonly #counts = new Map<string, Map<Holder, number>>();
  #hadVisitor = false;

  /** Whether a visitor without a user has ever held a conversation here. */
  get hadVisitor(): boolean {
    return (this.#hadVisitor ||= this.all().some(({ party }) => party === 'visitor'));
  }

  add(holder: Holder): void {
    const { sessionId } = holder.payload;
    const counts = this.#counts.get(sessionId) ?? new Map<Holder, number>();
    this.#counts.set(sessionId, counts.set(holder, (counts.get(holder) ?? 0) + 1));
  }

  /** Takes back one `add`. */
  remove(holder: Holder): void {
    const { sessionId, isAnonymous = false } = holder.payload;
    this.#hadVisitor ||= isAnonymous;
    const counts = this.#counts.get(sessionId);
    const left = (counts?.get(holder) ?? 0) - 1;
    if (left > 0) counts?.set(holder, left);
    else counts?.delete(holder);
    if (counts?.size === 0) this.#counts.delete(sessionId);
  }

  of(sessionId: string): Holder[] {
    return [...(this.#counts.get(sessionId)?.keys() ?? [])];
  }

  all(): Holder[] {
    return [...this.#counts.values()].flatMap((counts) => [...counts.keys()]);
  }
}
