import type { SessionPayload } from '@hermes/plugin-api';

/** The session that hooks are told of when a command that has none runs a tool. It is the owner's. */
export const NO_SESSION = 'no-session';
/** How many of the owner's closed conversations are remembered. */
const MAX_LEFT = 100;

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
  /** Whether it can no longer become a visitor's, since the owner's data may have reached it. */
  isOwnerOnly: boolean;
  reserveForOwner(): void;
}

/** Who holds each conversation: its open sessions, and closed ones whose work is still under way. */
export class Holders {
  /** By session id, each holder as many times as it has been added. */
  readonly #added = new Map<string, Holder[]>();
  /** The owner's latest conversations, with who let go of each. A plugin's work for them may go on. */
  readonly #leftBy = new Map<string, Party>();
  /** By plugin, the holders that it was told of while they were undecided. */
  readonly #toldOf = new Map<string, Set<Holder>>();
  /** The undecided holders whose event is being handled, once for each event. */
  readonly #beingTold: Holder[] = [];
  /** Whether a visitor without a user has ever come to this process. */
  hadVisitor = false;

  add(holder: Holder): void {
    const { sessionId } = holder.payload;
    this.hadVisitor ||= holder.party === 'visitor';
    this.#leftBy.delete(sessionId);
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
    if (holder.party === 'owner' || isAwaitingOwner(holder))
      this.#leftBy.set(sessionId, holder.party);
    if (this.#leftBy.size <= MAX_LEFT) return;
    const [oldest = ''] = this.#leftBy.keys();
    this.#leftBy.delete(oldest);
  }

  /** Whether a conversation is known to be the owner's. */
  isOwners(sessionId: string): boolean {
    const holders = this.of(sessionId);
    if (holders.length > 0) return holders.every(({ party }) => party === 'owner');
    return sessionId === NO_SESSION || this.#leftBy.get(sessionId) === 'owner';
  }

  /** Whether a conversation is the owner's, but was last taken up by a session that has not proved to be. */
  awaitsOwner(sessionId: string): boolean {
    const holders = this.of(sessionId);
    if (holders.length === 0) return this.#leftBy.get(sessionId) === 'undecided';
    const mayBeOwners = holders.every((holder) => holder.party === 'owner' || isUndecided(holder));
    return mayBeOwners && holders.some(isAwaitingOwner);
  }

  /** Whether a conversation is the owner's, whether or not its latest session has proved to be. */
  isKeptForOwner(sessionId: string): boolean {
    return this.isOwners(sessionId) || this.awaitsOwner(sessionId);
  }

  /** Runs `dispatch`. If the session is undecided, it records which plugins have heard of it. */
  tell<Result>(
    sessionId: unknown,
    handlers: readonly { plugin: string }[],
    dispatch: () => Promise<Result>,
  ): Promise<Result> {
    const holder = this.#added.get(sessionId as string)?.find(isUndecided);
    if (!holder) return dispatch();
    for (const { plugin } of handlers)
      this.#toldOf.set(plugin, (this.#toldOf.get(plugin) ?? new Set()).add(holder));
    this.#beingTold.push(holder);
    return dispatch().finally(() => this.#beingTold.splice(this.#beingTold.indexOf(holder), 1));
  }

  /** Whether handlers of an undecided session's event are running. */
  isBeingTold(holder: Holder): boolean {
    return this.#beingTold.includes(holder);
  }

  /** The sessions that a plugin has been told of, and that may yet prove to be a visitor's. */
  undecidedKnownTo(plugin: string): Holder[] {
    return [...(this.#toldOf.get(plugin) ?? [])].filter(
      (holder) => isUndecided(holder) && !holder.isOwnerOnly,
    );
  }

  of(sessionId: string): Holder[] {
    return [...new Set(this.#added.get(sessionId))];
  }
}

const isUndecided = ({ party }: Holder) => party === 'undecided';
const isAwaitingOwner = (holder: Holder) => isUndecided(holder) && holder.isOwnerOnly;
