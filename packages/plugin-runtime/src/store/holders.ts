import type { SessionPayload } from '@hermes/plugin-api';

/** The session that hooks are told of when a command that has none runs a tool. It is the owner's. */
export const NO_SESSION = 'no-session';
const MAX_LEFT_BY_OWNER = 100;

/** Who a conversation belongs to. `undecided` is the owner, unless an adapter still says that it is a visitor. */
export type Party = 'owner' | 'visitor' | 'undecided' | `user:${string}`;

/** A session that holds a conversation in this process. */
export interface Holder {
  payload: SessionPayload;
  party: Party;
  /** Given the record of whose the conversation is, returns the next one. Throws if it is someone else's. */
  claim(stored: unknown): unknown;
  /** Is told what the record now holds. */
  onClaimed(stored: unknown): void;
  /** Is told that the owner's store or memory was opened, perhaps for this session. */
  onOwnerData(): void;
}

/** Who holds each conversation: its open sessions, and closed ones whose work is still under way. */
export class Holders {
  /** By session id, how many times each holder has been added. */
  readonly #counts = new Map<string, Map<Holder, number>>();
  /** The conversations that the owner let go of last. A plugin's work for them may go on. */
  readonly #leftByOwner = new Set<string>();
  /** Whether a visitor without a user has ever come to this process. */
  hadVisitor = false;

  add(holder: Holder): void {
    const { sessionId } = holder.payload;
    this.hadVisitor ||= holder.party === 'visitor';
    this.#leftByOwner.delete(sessionId);
    const counts = this.#counts.get(sessionId) ?? new Map<Holder, number>();
    this.#counts.set(sessionId, counts.set(holder, (counts.get(holder) ?? 0) + 1));
  }

  /** Takes back one `add`. */
  remove(holder: Holder): void {
    const { sessionId } = holder.payload;
    const counts = this.#counts.get(sessionId);
    const left = (counts?.get(holder) ?? 0) - 1;
    if (left > 0) counts?.set(holder, left);
    else counts?.delete(holder);
    if (counts?.size !== 0) return;
    this.#counts.delete(sessionId);
    if (holder.party === 'owner') this.#leftByOwner.add(sessionId);
    if (this.#leftByOwner.size <= MAX_LEFT_BY_OWNER) return;
    const [oldest = ''] = this.#leftByOwner;
    this.#leftByOwner.delete(oldest);
  }

  /** Whether a conversation is known to be the owner's. */
  isOwners(sessionId: string): boolean {
    const holders = this.of(sessionId);
    if (holders.length > 0) return holders.every(({ party }) => party === 'owner');
    return sessionId === NO_SESSION || this.#leftByOwner.has(sessionId);
  }

  of(sessionId: string): Holder[] {
    return [...(this.#counts.get(sessionId)?.keys() ?? [])];
  }

  all(): Holder[] {
    return [...this.#counts.values()].flatMap((counts) => [...counts.keys()]);
  }
}
