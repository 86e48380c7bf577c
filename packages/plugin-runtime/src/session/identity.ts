import type { SessionPayload } from '@hermes/plugin-api';
import { sha256 } from '@hermes/system';
import { ManagerError } from '../errors';
import type { Holder, Party } from '../store/holders';
import { isUser } from '../store/stores';

/** Whose session this is. It keeps anyone else out of the session's conversation. */
export class Identity implements Holder {
  readonly payload: SessionPayload & { cwd: string };
  /** The sessions of this process that hold the same conversation. What one proves to be, all are. */
  #peers: Iterable<Identity> = [];
  /** The option `owner`. */
  readonly #owner: boolean | undefined;
  /** Whether it has been used, or has taken up a conversation of the owner's. */
  #isDecided = false;
  /** Whether the owner's data reached it before an adapter could say whose it is. */
  #hasOwnerData = false;
  /** What it has last recorded in the store, or found there. */
  #claimed: Party | undefined;

  constructor(base: Identity['payload'], { user, owner }: { user?: string; owner?: boolean }) {
    // A server may pass `null` or '' for a visitor who has not signed in.
    const isSignedOut = user !== undefined && !isUser(user);
    this.#owner = owner === undefined && !isSignedOut ? undefined : owner === true;
    const who = isUser(user) ? { user } : this.#owner === false && { isAnonymous: true };
    // A spread would give each user's payload a hidden class of its own in V8, and slow every hook.
    this.payload = Object.assign({}, base, who || {});
  }

  get isOwner(): boolean {
    return this.#owner ?? (this.payload.user === undefined && !this.payload.isAnonymous);
  }

  /** Whether an adapter takes it for a visitor's. */
  get mayBeVisitor(): boolean {
    return this.#owner === undefined && this.isOwner;
  }

  get party(): Party {
    const { user, isAnonymous } = this.payload;
    // The template also takes a number, by which a host in JavaScript may name its users.
    if (user !== undefined) return `user:${sha256(`user ${user}`)}`;
    if (isAnonymous) return 'visitor';
    return this.#owner || this.#isDecided ? 'owner' : 'undecided';
  }

  /** What plugins are told. An undecided session may be a visitor's, so it gets no more than one. */
  get cautiousPayload(): SessionPayload {
    return { ...this.payload, ...(this.party === 'undecided' && { isAnonymous: true }) };
  }

  /** Whether the store has the conversation as undecided, though it is known by now whose it is. */
  get hasOutdatedClaim(): boolean {
    return this.#claimed === 'undecided' && this.party !== 'undecided';
  }

  /** Becomes one of a conversation's sessions. Throws if the others are someone else's. */
  joinPeers(peers: Set<Identity>): void {
    for (const { party } of peers) this.join(party);
    this.#peers = peers.add(this);
    this.#tellPeers();
  }

  /** Joins a conversation that belongs to `party`, if that is known. Throws if it is someone else's. */
  join(party: unknown): void {
    this.#assertMayShare(party);
    if (this.party !== 'undecided') return;
    if (party === 'visitor') this.payload.isAnonymous = true;
    if (party === 'owner') this.#isDecided = this.#hasOwnerData = true;
  }

  claim(stored: unknown): unknown {
    if (stored !== this.#claimed) this.#assertMayShare(stored);
    return this.party === 'undecided' ? (stored ?? this.party) : this.party;
  }

  onClaimed(party: unknown): void {
    if (party === this.party || party === 'undecided') this.#claimed = party as Party;
  }

  onOwnerData(): void {
    this.#hasOwnerData = true;
  }

  /** A session that is used before an adapter serves it is the owner's. */
  onUse(): void {
    if (this.party !== 'undecided') return;
    this.#isDecided = true;
    this.#tellPeers();
  }

  /** Makes it a visitor's, unless it has a user or its options say that it is the owner's. */
  assumeVisitor(): void {
    if (!this.mayBeVisitor) return;
    if ([this, ...this.#peers].some((each) => each.#hasOwnerData)) {
      const problem = `The session ${this.payload.sessionId} has had the owner's data, so it cannot serve a visitor.`;
      const nextStep = 'Pass "user", "owner: true" or "owner: false" to startSession.';
      throw new ManagerError('wrong-user', problem, nextStep);
    }
    this.payload.isAnonymous = true;
    this.#tellPeers();
  }

  #tellPeers(): void {
    for (const peer of this.#peers) if (peer.party === 'undecided') peer.join(this.party);
  }

  #assertMayShare(other: unknown): void {
    const parties: unknown[] = [this.party, other];
    const hasUser = parties.some((party) => String(party).startsWith('user:'));
    if (other === undefined || other === this.party) return;
    if (!hasUser && parties.includes('undecided')) return;
    const problem = `The conversation ${this.payload.sessionId} belongs to someone else.`;
    throw new ManagerError('wrong-user', problem, 'Give each user their own session ids.');
  }
}
