import { memoryScopeOf } from '@hermes/plugin-api';
import { emit } from '../hooks/emit';
import { MANAGER } from '../hooks/gate';
import type { Runtime } from '../runtime';
import type { Identity } from './identity';
import type { SessionServices } from './session-types';
import type { TurnState } from './turns';

/** A conversation that sessions of this process hold, or that the last of them is still leaving. */
interface Conversation<Open> {
  sessions: Open[];
  /** Those of its sessions, also while one that has let go still stores its state. */
  identities: Set<Identity>;
  /** Resolves once plugins have been told of its start, with what was stored of it then. */
  started?: Promise<TurnState | undefined>;
  /** Resolves once the sessions that have let go have stored their state. It never rejects. */
  saved?: Promise<unknown>;
  /** Resolves once plugins have been told of its release or its end. It never rejects. */
  left?: Promise<unknown>;
  /** Whether the store may hold its state. */
  isStored?: boolean;
  /** A session has called `end()`, which takes effect when the last one lets go. */
  isEnding?: boolean;
}

/** The key under which a released conversation's state is stored. An end deletes it. */
const RELEASED = 'released';

/**
 * The conversations that this process holds. Plugins are told when the first session takes one up
 * and when the last lets go of it, however many requests hold it in between.
 */
export class Conversations<Open extends { identity: Identity }> {
  readonly #held = new Map<unknown, Conversation<Open>>();

  constructor(
    private readonly runtime: Runtime,
    private readonly services: SessionServices,
  ) {}

  sessionsOf(sessionId: unknown): readonly Open[] {
    return this.#held.get(sessionId)?.sessions ?? [];
  }

  allSessions(): Open[] {
    return [...this.#held.values()].flatMap(({ sessions }) => sessions);
  }

  /** Resolves once plugins have been told of every release and end so far. */
  async allTold(): Promise<void> {
    await Promise.all([...this.#held.values()].flatMap(({ left }) => left ?? []));
  }

  /** Throws if the conversation is someone else's. Resolves once it has started, with its stored state. */
  takeUp(session: Open, resumed: boolean | undefined): Promise<TurnState | undefined> {
    const { identity } = session;
    const { sessionId } = identity.payload;
    const held = this.#held.get(sessionId);
    if (held && held.sessions.length > 0) {
      identity.joinPeers(held.identities);
      this.runtime.holders.add(identity);
      held.sessions.push(session);
      return this.#join(held, identity);
    }
    const identities = new Set<Identity>();
    identity.joinPeers(identities);
    const started = this.#start(identity, resumed, held?.left);
    this.#held.set(sessionId, { sessions: [session], identities, started, isStored: resumed });
    return started;
  }

  /** Plugins are told even if `save` fails, so that nothing of the session stays in this process. */
  async letGo(session: Open, how: 'end' | 'release', save: () => Promise<void>): Promise<void> {
    const { holders } = this.runtime;
    const { identity } = session;
    const { sessionId } = identity.payload;
    const held = this.#held.get(sessionId);
    if (!held) return;
    held[how === 'end' ? 'isEnding' : 'isStored'] = true;
    held.sessions.splice(held.sessions.indexOf(session), 1);
    const before = Promise.allSettled([held.started, held.saved]);
    // Nothing follows a start that has failed, as plugins have not been told of it.
    const hasStarted = before.then(([start]) => start.status === 'fulfilled');
    const saving = hasStarted.then((isDue) => (isDue ? save() : undefined));
    held.saved = Promise.allSettled([saving]);
    const stopHolding = () => {
      held.identities.delete(identity);
      holders.remove(identity);
    };
    if (held.sessions.length > 0) return saving.finally(stopHolding);

    await this.#leave(sessionId, held, async () => {
      await held.saved;
      try {
        if (await hasStarted)
          await (held.isEnding ? this.#end(identity, held) : this.#tellReleased(identity));
      } finally {
        stopHolding();
      }
    });
    await saving;
  }

  /** Changes the state with which a session takes the conversation up again. */
  async saveState(identity: Identity, change: (stored?: TurnState) => TurnState): Promise<void> {
    await this.#storeOf(identity).update(RELEASED, change);
  }

  /** An event that follows the end or the release may have made a plugin keep state again. */
  async afterLateEvent(identity: Identity): Promise<void> {
    const { sessionId } = identity.payload;
    const held = this.#held.get(sessionId) ?? { sessions: [], identities: new Set() };
    if (held.sessions.length > 0) return;
    this.#held.set(sessionId, held);
    await this.#leave(sessionId, held, () => this.#tellReleased(identity));
  }

  async #join(held: Conversation<Open>, identity: Identity): Promise<TurnState | undefined> {
    await held.started;
    await held.saved;
    return this.#storeOf(identity).get(RELEASED);
  }

  async #start(
    identity: Identity,
    resumed: boolean | undefined,
    left: Promise<unknown> | undefined,
  ): Promise<TurnState | undefined> {
    await left;
    this.runtime.holders.add(identity);
    const stored = resumed ? await this.#storeOf(identity).get<TurnState>(RELEASED) : undefined;
    await emit(this.runtime, 'on_session_start', {
      ...identity.cautiousPayload,
      ...(resumed && { resumed }),
      ...(stored && { wasReleased: true }),
    });
    return stored;
  }

  #tellReleased({ cautiousPayload }: Identity): Promise<unknown> {
    return emit(this.runtime, 'on_session_release', { ...cautiousPayload });
  }

  async #end(identity: Identity, { isStored }: Conversation<Open>): Promise<void> {
    const payload = identity.cautiousPayload;
    await emit(this.runtime, 'on_session_end', { ...payload });
    const scope = payload.isAnonymous && memoryScopeOf(payload);
    // The manager reports a provider's failure.
    if (scope) await Promise.allSettled([this.services.memory()?.forget?.({ scope })]);
    if (isStored) await this.#storeOf(identity).delete(RELEASED);
  }

  /** Runs `tell` after the conversation's earlier releases and ends, and before its next start. */
  async #leave(
    sessionId: string,
    held: Conversation<Open>,
    tell: () => Promise<unknown>,
  ): Promise<void> {
    const telling = Promise.resolve(held.left).then(tell);
    const left = (held.left = Promise.allSettled([telling]));
    await left;
    if (this.#held.get(sessionId)?.left === left) this.#held.delete(sessionId);
    await telling;
  }

  #storeOf(identity: Identity) {
    const { stores, secrets } = this.runtime;
    return stores.openFor(identity, MANAGER, secrets.mask);
  }
}
