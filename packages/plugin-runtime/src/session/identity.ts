import type { SessionPayload } from '@hermes/plugin-api';
import { sha256 } from '@hermes/system';
import { ManagerError } from '../errors';
import type { Holder, Party } from '../holders';
import { isUser } from '../store/stores';

/** The claim on a conversation that was begun with `owner: true`. Only that option takes it up again. */
export const DECLARED_OWNER = 'declared-owner';
const SAY_WHO = 'Pass "user", "owner: true" or "owner: false" to startSession.';

/** Whose session this is. It keeps anyone else out of the session's conversation. */
export class Identity implements Holder {
  readonly payload: SessionPayload & { cwd: string };
  /** The sessions of this process that hold the same conversation. What one proves to be, all are. */
  #peers: Iterable<Identity> = [];
  /** The option `owner`. */
  readonly #owner: boolean | undefined;
  /** Whether it has been used, or holds a conversation with a session of the owner's. */
  #isDecided = false;
  #isOwnerOnly = false;
  #isRefused = false;
  /** What it has last recorded in the store, or found there. */
  #claimed: unknown;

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

  get isOwnerOnly(): boolean {
    return this.#isOwnerOnly;
  }

  /** Whether an adapter has refused it before any use, so that it must leave the conversation as it is. */
  get isIntruder(): boolean {
    return this.#isRefused && !this.#isDecided;
  }

  get party(): Party {
    const { user, isAnonymous } = this.payload;
    // The template also takes a number, by which a host in JavaScript may name its users.
    if (user !== undefined) return `user:${sha256(`user ${user}`)}`;
    if (isAnonymous) return 'visitor';
    return this.#owner || this.#isDecided ? 'owner' : 'undecided';
  }

  /** What plugins are told. A session that may yet be a visitor's gets no more than one. */
  get cautiousPayload(): SessionPayload {
    if (this.party !== 'undecided') return this.payload;
    return { ...this.payload, ...(!this.#isOwnerOnly && { isAnonymous: true }), mayBeOwner: true };
  }

  /** Whether the store has the conversation as undecided, though it is known by now whose it is. */
  get hasOutdatedClaim(): boolean {
    return this.#claimed === 'undecided' && this.party !== 'undecided';
  }

  get #ownClaim(): string {
    return this.#owner && this.party === 'owner' ? DECLARED_OWNER : this.party;
  }

  /** Becomes one of a conversation's sessions. Throws if the others are someone else's. */
  joinPeers(peers: Set<Identity>): void {
    for (const peer of peers) {
      const isReserved = peer.party === 'undecided' && peer.#isOwnerOnly;
      this.#assertMayShare(isReserved || peer.#claimed === 'owner' ? 'owner' : peer.#ownClaim);
      this.#follow(peer.party);
    }
    this.#peers = peers.add(this);
    this.#tellPeers();
  }

  /** Takes up a conversation that has this claim in the store. Throws if it is someone else's. */
  resume(stored: unknown): void {
    this.#assertMayShare(stored);
    if (stored === 'visitor') this.#follow(stored);
    this.onClaimed(stored);
  }

  claim(stored: unknown): unknown {
    if (stored !== this.#claimed) this.#assertMayShare(stored);
    return stored === undefined || stored === 'undecided' ? this.#ownClaim : stored;
  }

  onClaimed(stored: unknown): void {
    // Knowing the id of the owner's conversation does not show that a request is the owner's.
    if (stored === 'owner') this.reserveForOwner();
    if (stored === this.party || stored === 'undecided') this.#claimed = stored;
  }

  /** From now on an adapter refuses it, unless it has a user or is a visitor's already. */
  reserveForOwner(): void {
    this.#isOwnerOnly ||= this.isOwner;
  }

  /** Comes before the host reads or writes the session's store or memory. */
  beforeHostAccess(): void {
    if (this.#isRefused) throw this.#refusal();
    this.reserveForOwner();
  }

  /** A session that is used before an adapter serves it is the owner's. */
  onUse(): void {
    if (this.party !== 'undecided' || this.#isRefused) return;
    this.#isDecided = true;
    this.#tellPeers();
  }

  /** Makes it a visitor's, unless it has a user or its options say that it is the owner's. */
  assumeVisitor(): void {
    if (!this.mayBeVisitor) return;
    this.#isRefused ||= [this, ...this.#peers].some((each) => each.#isOwnerOnly);
    if (this.#isRefused) throw this.#refusal();
    this.payload.isAnonymous = true;
    this.#tellPeers();
  }

  #refusal(): Error {
    const problem = `The session ${this.payload.sessionId} has had access to the owner's data, so it cannot serve a visitor.`;
    return new ManagerError('wrong-user', problem, SAY_WHO);
  }

  #follow(party: Party): void {
    if (this.party !== 'undecided') return;
    if (party === 'visitor') this.payload.isAnonymous = true;
    if (party === 'owner') this.#isDecided = this.#isOwnerOnly = true;
  }

  #tellPeers(): void {
    for (const peer of this.#peers) peer.#follow(this.party);
  }

  #assertMayShare(claim: unknown): void {
    if (claim === undefined || claim === this.party || claim === this.#ownClaim) return;
    const claims: unknown[] = [this.party, claim];
    const isNamed = claims.some((each) => each === DECLARED_OWNER || /^user:/.test(String(each)));
    if (!isNamed && claims.includes('undecided')) return;
    const problem = `The conversation ${this.payload.sessionId} belongs to someone else.`;
    const nextStep = this.mayBeVisitor ? SAY_WHO : 'Give each user their own session ids.';
    throw new ManagerError('wrong-user', problem, nextStep);
  }
}
