import { errorMessage, memoryScopeOf, type CodingAgent } from '@hermes/plugin-api';
import { ManagerError } from '../errors';
import { NO_SESSION } from '../holders';
import type { Approver } from '../hooks/approval';
import { emit } from '../hooks/emit';
import { MANAGER } from '../hooks/gate';
import { runPaced } from '../paced';
import { isSameData } from '../plain-data';
import { isCoreHook } from '../registry/registry';
import type { Runtime } from '../runtime';
import { DECLARED_OWNER, Identity } from './identity';
import { Session } from './session';
import type { SessionServices } from './session-types';
import { Turns, type TurnState } from './turns';

export interface SessionOptions {
  sessionId?: string;
  cwd?: string;
  /** Who the session serves. Payloads carry it, and it is the scope of `session.memory`. */
  user?: string;
  /** Whether it is the session of the machine's owner, who may run every command. Default: it has no `user`. */
  owner?: boolean;
  /** Asks the user when a plugin wants approval. Without an approver such a call is blocked. */
  approve?: Approver;
  /** Whether the session takes up an earlier conversation, which another session may still hold. */
  resumed?: boolean;
  /** The coding agent whose session this is, if that is another program. Payloads carry it. */
  codingAgent?: CodingAgent;
}

/** A conversation that at least one session of this process holds. */
interface Held {
  sessions: Map<Session, Approver | undefined>;
  holders: Set<Identity>;
  /** Resolves once plugins have been told of its start, with what was stored of it then. */
  started: Promise<TurnState | undefined>;
  /** Resolves once the sessions that have let go have stored their state. It never rejects. */
  saved: Promise<unknown>;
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
export class OpenSessions {
  readonly #held = new Map<string, Held>();
  /** Conversations whose plugins are still being told of a release or an end. These never reject. */
  readonly #leaving = new Map<string, Promise<unknown>>();

  constructor(
    private readonly runtime: Runtime,
    private readonly services: SessionServices,
  ) {}

  /** The approver for an event that the host fires itself. */
  approverOf(sessionId: unknown): Approver | undefined {
    return [...(this.#held.get(sessionId as string)?.sessions.values() ?? [])].at(-1);
  }

  /**
   * Comes before an event that the host fires itself. It counts as a use of the session, unless it
   * is a hook of the host's own that only notifies, as a server's may before an adapter is called.
   */
  beforeHostEvent(hook: string, sessionId: unknown): Promise<unknown> | undefined {
    if (this.runtime.registry.hooks[hook]?.mode === 'notify' && !isCoreHook(hook)) return undefined;
    const [holder] = this.#held.get(sessionId as string)?.holders ?? [];
    return holder && this.#beforeUse(holder);
  }

  async start(options: SessionOptions & { cwd: string }): Promise<Session> {
    const { cwd, resumed, codingAgent } = options;
    const sessionId = options.sessionId ?? crypto.randomUUID();
    const identity = new Identity({ sessionId, cwd, ...(codingAgent && { codingAgent }) }, options);
    if (sessionId === NO_SESSION) identity.resume(DECLARED_OWNER);
    if (!resumed) return this.#open(identity, options);
    const { stores, lifecycle } = this.runtime;
    identity.resume(await stores.claimOn(sessionId));
    return lifecycle.whenOpen(() => this.#open(identity, options));
  }

  async #open(identity: Identity, { resumed, approve }: SessionOptions): Promise<Session> {
    const { sessionId } = identity.payload;
    const earlier = this.#held.get(sessionId);
    if (earlier && !resumed) {
      const problem = `The session ${sessionId} is already open.`;
      throw new ManagerError('session-open', problem, 'End it first, or pass resumed: true.');
    }
    const holders = earlier?.holders ?? new Set();
    identity.joinPeers(holders);
    if (earlier) this.runtime.holders.add(identity);
    const held = earlier ?? this.#takeUp(identity, holders, resumed);
    const turns = new Turns(this.runtime, identity, approve);
    let restored: TurnState | undefined;
    // A request that has run no turn must not undo what another has stored meanwhile.
    const merge = (stored?: TurnState) =>
      stored && (!restored || isSameData(turns.state, restored)) ? stored : turns.state;
    const session: Session = new Session(this.runtime, identity, turns, {
      approve,
      // With the spread first, V8 gives each of these objects a hidden class of its own.
      ...this.services,
      letGo: (how, saveCalls) =>
        this.#letGo(held, session, identity, how, async () => {
          if (identity.isIntruder) return;
          await saveCalls();
          if (how === 'release') await this.#storeOf(identity).update(RELEASED, merge);
          else if (identity.hasOutdatedClaim) await this.runtime.stores.renewClaim(sessionId);
        }),
      assumeVisitor: () => this.#assumeVisitor(session, identity),
      beforeUse: () => this.#beforeUse(identity),
      afterLateEvent: () => this.#afterLateEvent(identity),
    });
    held.sessions.set(session, approve);
    try {
      let stored = await held.started;
      if (earlier) stored = await held.saved.then(() => this.#read(identity));
      turns.restore(stored ?? (resumed ? {} : { hasTurns: false }));
      restored = turns.state;
      return session;
    } catch (error) {
      await Promise.allSettled([session.release()]);
      throw error;
    }
  }

  /** Ends or releases every session. A failure of the store is logged, so that unloading goes on. */
  async closeAll(how: 'end' | 'release'): Promise<void> {
    const { registry, logger } = this.runtime;
    const sessions = [...this.#held.values()].flatMap((held) => [...held.sessions.keys()]);
    const deadlines = registry.handlersOf(`on_session_${how}`).map(({ timeoutMs }) => timeoutMs);
    const close = (session: Session) =>
      session[how]().catch((error: unknown) => logger.error(errorMessage(error)));
    await runPaced(sessions, close, Math.min(...deadlines));
    await Promise.all(this.#leaving.values());
  }

  #assumeVisitor(session: Session, identity: Identity): void {
    const { holders, starts, logger } = this.runtime;
    // One that is refused has come all the same.
    holders.hadVisitor ||= identity.mayBeVisitor;
    try {
      identity.assumeVisitor();
    } catch (refusal) {
      // A host that goes on with it, if only to end it, would act as the owner.
      session.release().catch((error: unknown) => logger.error(errorMessage(error)));
      throw refusal;
    }
    if (identity.payload.isAnonymous) starts.markVisitor(session.id);
  }

  /** Returns a promise only if handlers of the session's start must run first. */
  #beforeUse(identity: Identity): Promise<unknown> | undefined {
    const { lifecycle, starts, notices } = this.runtime;
    identity.onUse();
    notices.flush(identity.payload.sessionId);
    // A plugin that is loading is about to be sent the start, and must not get it twice.
    if (lifecycle.pending && starts.isUndecided(identity.payload.sessionId))
      return lifecycle.pending.then(() => this.#beforeUse(identity));
    return starts.decide(identity.payload);
  }

  #takeUp(identity: Identity, holders: Set<Identity>, resumed: boolean | undefined): Held {
    const { sessionId } = identity.payload;
    const start = async () => {
      await this.#leaving.get(sessionId);
      this.runtime.holders.add(identity);
      const stored = resumed ? await this.#read(identity) : undefined;
      const how = { ...(resumed && { resumed }), ...(stored && { wasReleased: true }) };
      const who = {
        ...identity.cautiousPayload,
        ...(identity.party === 'undecided' && { mayBeOwner: true }),
      };
      await emit(this.runtime, 'on_session_start', { ...who, ...how });
      return stored;
    };
    const held: Held = {
      sessions: new Map(),
      holders,
      started: start(),
      saved: Promise.resolve(),
      isStored: resumed,
    };
    this.#held.set(sessionId, held);
    return held;
  }

  /** Plugins are told even if `save` fails, so that nothing of the session stays in this process. */
  async #letGo(
    held: Held,
    session: Session,
    identity: Identity,
    how: 'end' | 'release',
    save: () => Promise<void>,
  ): Promise<void> {
    const { holders, starts, notices } = this.runtime;
    const { sessionId } = identity.payload;
    held[how === 'end' ? 'isEnding' : 'isStored'] = true;
    held.sessions.delete(session);
    const saving = Promise.allSettled([held.started, held.saved])
      // Only the owner ends the owner's conversation, so that is a use.
      .then(() =>
        how === 'end' && identity.hasOwnerData
          ? this.#beforeUse(identity)
          : starts.finishing(sessionId),
      )
      .then(save);
    held.saved = Promise.allSettled([saving]);
    const stopHolding = () => {
      held.holders.delete(identity);
      holders.remove(identity);
    };
    if (held.sessions.size > 0) return saving.finally(stopHolding);

    this.#held.delete(sessionId);
    await this.#leave(sessionId, async () => {
      await held.saved;
      try {
        if (held.isEnding) await this.#end(identity, held);
        else await emit(this.runtime, 'on_session_release', { ...identity.cautiousPayload });
      } finally {
        notices.flush(sessionId);
        stopHolding();
      }
    });
    await saving;
  }

  async #end(identity: Identity, { isStored }: Held): Promise<void> {
    const payload = identity.cautiousPayload;
    await emit(this.runtime, 'on_session_end', { ...payload });
    const scope = payload.isAnonymous && memoryScopeOf(payload);
    // The manager reports a provider's failure.
    if (scope) await Promise.allSettled([this.services.memory()?.forget?.({ scope })]);
    if (isStored) await this.#storeOf(identity).delete(RELEASED);
  }

  /** An event that follows the end or the release may have made a plugin keep state again. */
  async #afterLateEvent({ cautiousPayload: payload }: Identity): Promise<void> {
    if (this.#held.has(payload.sessionId)) return;
    const release = () => emit(this.runtime, 'on_session_release', { ...payload });
    await this.#leave(payload.sessionId, release);
  }

  /** Runs `tell` after the conversation's earlier releases and ends, and before its next start. */
  async #leave(sessionId: string, tell: () => Promise<unknown>): Promise<void> {
    const telling = Promise.resolve(this.#leaving.get(sessionId)).then(tell);
    const leaving = Promise.allSettled([telling]);
    this.#leaving.set(sessionId, leaving);
    await leaving;
    if (this.#leaving.get(sessionId) === leaving) this.#leaving.delete(sessionId);
    await telling;
  }

  #read(identity: Identity): Promise<TurnState | undefined> {
    return this.#storeOf(identity).get(RELEASED);
  }

  #storeOf(identity: Identity) {
    const { stores, secrets } = this.runtime;
    return stores.openFor(identity, MANAGER, secrets.mask);
  }
}
