import { memoryScopeOf, type SessionPayload } from '@hermes/plugin-api';
import type { PeerEvent, RunningPlugin } from '../plugin/running-plugin';
import type { Origin } from '../process/connection';

/** How many events may wait. Those of a session that ends unused wait in vain. */
const MAX_WAITING = 1000;
/** How long after a user is erased their events may still come, passed on by other plugins' listeners. */
const LATE_MS = 60_000;

/** Gives a provider each event of another plugin in the process of the user whom it is about. */
export class PeerEvents {
  /** The events of sessions that were undecided when they were emitted. */
  #waiting: { sessionId?: string; event: PeerEvent }[] = [];
  /** The listeners' calls that are under way, each with its scope. */
  readonly #calls = new Map<Promise<void>, string | undefined>();
  readonly #erased = new Set<string | undefined>();

  constructor(private readonly running: RunningPlugin) {
    running.routeEvent = (event, origin) => this.#route(event, origin);
  }

  /** Comes when the provider has been told of a session, and delivers what has waited for that. */
  afterStart(payload: SessionPayload): void {
    this.#erased.delete(memoryScopeOf(payload));
    const due = this.#waiting.filter(({ sessionId }) => sessionId === payload.sessionId);
    this.#waiting = this.#waiting.filter(({ sessionId }) => sessionId !== payload.sessionId);
    for (const { event } of due) this.#deliver(event, payload);
  }

  /** Stops a scope's events, which would bring its home back, and waits for those under way. */
  async beforeErasing(scope: string): Promise<void> {
    this.#erased.add(scope);
    setTimeout(() => this.#erased.delete(scope), LATE_MS).unref();
    await Promise.all([...this.#calls].flatMap(([call, each]) => (each === scope ? call : [])));
  }

  #route(event: PeerEvent, origin: Origin | undefined): void {
    const { ctx, sessions } = this.running;
    if (!origin) {
      const cause =
        "it came from one of that plugin's own threads or tasks, so its user is unknown";
      ctx.log.warn(`It did not get ${event.name}: ${cause}. Emit it in the hook or tool itself.`);
      return;
    }
    const { sessionId } = origin;
    const decided = origin.mayBeOwner ? sessions.get(sessionId ?? '')?.start : origin;
    if (decided) this.#deliver(event, decided);
    else this.#waiting = [...this.#waiting, { sessionId, event }].slice(-MAX_WAITING);
  }

  #deliver(event: PeerEvent, origin: Origin): void {
    const scope = memoryScopeOf(origin);
    if (this.#erased.has(scope)) return;
    const call = event.listen(origin).finally(() => this.#calls.delete(call));
    this.#calls.set(call, scope);
  }
}
