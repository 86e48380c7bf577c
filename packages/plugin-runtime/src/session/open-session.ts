import { errorMessage } from '@hermes/plugin-api';
import type { Approver } from '../hooks/approval';
import { isSameData } from '../plain-data';
import type { Runtime } from '../runtime';
import type { Conversations } from './conversations';
import type { Identity } from './identity';
import { Session } from './session';
import type { SessionManager, SessionServices } from './session-types';
import { Turns, type TurnState } from './turns';

/** The manager's side of one session, from taking its conversation up to letting go of it. */
export class OpenSession implements SessionManager {
  readonly session: Session;
  readonly #turns: Turns;
  /** The state of the turns when the conversation was taken up. */
  #restored: TurnState | undefined;

  constructor(
    private readonly runtime: Runtime,
    readonly services: SessionServices,
    private readonly conversations: Conversations<OpenSession>,
    readonly identity: Identity,
    readonly approve: Approver | undefined,
  ) {
    this.#turns = new Turns(runtime, identity, approve);
    this.session = new Session(runtime, identity, this.#turns, this);
  }

  async takeUp(resumed: boolean | undefined): Promise<Session> {
    const starting = this.conversations.takeUp(this, resumed);
    try {
      this.#turns.restore((await starting) ?? (resumed ? {} : { hasTurns: false }));
      this.#restored = this.#turns.state;
      return this.session;
    } catch (error) {
      await Promise.allSettled([this.session.release()]);
      throw error;
    }
  }

  assumeVisitor(): void {
    const { identity, session } = this;
    const { holders, starts, logger } = this.runtime;
    // A visitor counts even if the session is then refused.
    holders.hadVisitor ||= identity.mayBeVisitor;
    try {
      identity.assumeVisitor();
    } catch (refusal) {
      // Otherwise the host's next call on it, even `end()`, would act as the owner.
      session.release().catch((error: unknown) => logger.error(errorMessage(error)));
      throw refusal;
    }
    if (identity.payload.isAnonymous) starts.markVisitor(session.id);
  }

  beforeUse(): Promise<unknown> | undefined {
    const { identity, session } = this;
    const { lifecycle, starts, notices } = this.runtime;
    identity.onUse();
    notices.flush(session.id);
    // A plugin that is loading is about to be sent the start, and must not get it twice.
    if (lifecycle.pending && starts.isUndecided(session.id))
      return lifecycle.pending.then(() => this.beforeUse());
    return starts.decide(identity.payload);
  }

  letGo(how: 'end' | 'release', saveCalls: () => Promise<void> | undefined): Promise<void> {
    const { identity, session } = this;
    const { starts, stores } = this.runtime;
    return this.conversations.letGo(this, how, async () => {
      // Only the owner ends the owner's conversation, so that is a use.
      const isUse = how === 'end' && identity.isOwnerOnly;
      await (isUse ? this.beforeUse() : starts.finishing(session.id));
      if (identity.isIntruder) return;
      await saveCalls();
      if (how === 'release') await this.#saveTurns();
      else if (identity.hasOutdatedClaim) await stores.renewClaim(session.id);
    });
  }

  afterLateEvent(): Promise<void> {
    return this.conversations.afterLateEvent(this.identity);
  }

  #saveTurns(): Promise<void> {
    const { state } = this.#turns;
    // A request that has run no turn must not undo what another has stored meanwhile.
    const hasChanged = this.#restored !== undefined && !isSameData(state, this.#restored);
    return this.conversations.saveState(this.identity, (stored) =>
      stored && !hasChanged ? stored : state,
    );
  }
}
