import { errorMessage, type CodingAgent } from '@hermes/plugin-api';
import { ManagerError } from '../errors';
import { NO_SESSION } from '../holders';
import type { Approver } from '../hooks/approval';
import { runPaced } from '../paced';
import { isCoreHook } from '../registry/registry';
import type { Runtime } from '../runtime';
import { Conversations } from './conversations';
import { DECLARED_OWNER, Identity } from './identity';
import { OpenSession } from './open-session';
import type { Session } from './session';
import type { SessionServices } from './session-types';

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

/** Starts a manager's sessions, and finds or closes those that are open. */
export class OpenSessions {
  readonly #conversations: Conversations<OpenSession>;

  constructor(
    private readonly runtime: Runtime,
    private readonly services: SessionServices,
  ) {
    this.#conversations = new Conversations(runtime, services);
  }

  /** The approver for an event that the host fires itself. */
  approverOf(sessionId: unknown): Approver | undefined {
    return this.#conversations.sessionsOf(sessionId).at(-1)?.approve;
  }

  /**
   * Comes before an event that the host fires itself. It counts as a use of the session, unless it
   * is a hook of the host's own that only notifies, as a server's may before an adapter is called.
   */
  beforeHostEvent(hook: string, sessionId: unknown): Promise<unknown> | undefined {
    if (this.runtime.registry.hooks[hook]?.mode === 'notify' && !isCoreHook(hook)) return undefined;
    return this.#conversations.sessionsOf(sessionId)[0]?.beforeUse();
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
    if (!resumed && this.#conversations.sessionsOf(sessionId).length > 0) {
      const problem = `The session ${sessionId} is already open.`;
      throw new ManagerError('session-open', problem, 'End it first, or pass resumed: true.');
    }
    // The store has no claim on a conversation that has no values, but plugins may still work on it.
    if (resumed && this.runtime.holders.isKeptForOwner(sessionId)) identity.reserveForOwner();
    const open = new OpenSession(
      this.runtime,
      this.services,
      this.#conversations,
      identity,
      approve,
    );
    return open.takeUp(resumed);
  }

  /** Ends or releases every session. A failure of the store is logged, so that unloading goes on. */
  async closeAll(how: 'end' | 'release'): Promise<void> {
    const { registry, logger } = this.runtime;
    const deadlines = registry.handlersOf(`on_session_${how}`).map(({ timeoutMs }) => timeoutMs);
    const close = ({ session }: OpenSession) =>
      session[how]().catch((error: unknown) => logger.error(errorMessage(error)));
    await runPaced(this.#conversations.allSessions(), close, Math.min(...deadlines));
    await this.#conversations.allTold();
  }
}
