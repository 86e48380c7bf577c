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
  /** By session id, each holder as many times as it has been added. */
  readonly #added = new Map<string, Holder[]>();
  /** The conversations that the owner let go of last. A plugin's work for them may go on. */
  readonly #leftByOwner = new Set<string>();
  /** Whether a visitor without a user has ever come to this process. */
  hadVisitor = false;

  add(holder: Holder): void {
    const { sessionId } = holder.payload;
    this.hadVisitor ||= holder.party === 'visitor';
    this.#leftByOwner.delete(sessionId);
    this.#added.set(sessionId, this.#added.get(sessionId)?.concat(holder) ?? [holder]);
  }

  /** Takes back one `add`. */
  remove(holder: Holder): void {
    const { sessionId } = holder.payload;
    const added = this.#added.get(sessionId);
    if (!added?.includes(holder)) return;
    added.splice(added.indexOf(holder), 1);
    if (added.length > 0) return;
    this.#added.delete(sessionId);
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
    return [...new Set(this.#added.get(sessionId))];
  }

  all(): Holder[] {
    return [...this.#added.values()].flat();
  }
}
