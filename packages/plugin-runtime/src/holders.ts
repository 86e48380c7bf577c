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
  /** Whether the owner's store, memory or conversation has reached it. */
  hasOwnerData: boolean;
  onOwnerData(): void;
}

/** Who holds each conversation: its open sessions, and closed ones whose work is still under way. */
export class Holders {
  /** By session id, each holder as many times as it has been added. */
  readonly #added = new Map<string, Holder[]>();
  /** The conversations that the owner let go of last. A plugin's work for them may go on. */
  readonly #leftByOwner = new Set<string>();
  /** By plugin, the holders that it was told of while they were undecided. */
  readonly #toldOf = new Map<string, Set<Holder>>();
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
    if (!added.includes(holder)) for (const told of this.#toldOf.values()) told.delete(holder);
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

  /** Whether the owner's data has reached a conversation that only undecided sessions hold. */
  awaitsOwner(sessionId: string): boolean {
    const holders = this.of(sessionId);
    return holders.every(isUndecided) && holders.some(({ hasOwnerData }) => hasOwnerData);
  }

  /** Comes before these handlers get an event that is no use of the session, such as its start. */
  noteTold(sessionId: unknown, handlers: readonly { plugin: string }[]): void {
    for (const holder of this.#added.get(sessionId as string) ?? []) {
      if (!isUndecided(holder)) continue;
      for (const { plugin } of handlers)
        this.#toldOf.set(plugin, (this.#toldOf.get(plugin) ?? new Set()).add(holder));
    }
  }

  /** The undecided sessions that a plugin may be working for. */
  undecidedKnownTo(plugin: string): Holder[] {
    return [...(this.#toldOf.get(plugin) ?? [])].filter(isUndecided);
  }

  of(sessionId: string): Holder[] {
    return [...new Set(this.#added.get(sessionId))];
  }
}

const isUndecided = ({ party }: Holder) => party === 'undecided';
