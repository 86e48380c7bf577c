import type { Agent, EventKind, HookEvent } from '@hermes/agents';
import type { CodingAgent } from '@hermes/plugin-api';
import { Conversation } from './conversation';
import type { Notices } from './notices';
import type { Project } from './project';
import type { ToolRequest } from './requests';

/** Ended sessions are remembered, so that a late event does not resume one. */
const MAX_ENDED = 20;
const TRAILING_EVENTS: EventKind[] = [
  'after-tool',
  'reply',
  'subagent-stop',
  'turn-end',
  'session-end',
];

/** What starting a session needs. */
export interface SessionsHost {
  agent: Agent;
  codingAgent: CodingAgent;
  followsCrash: boolean;
  notices: Notices;
}

interface Entry {
  project: Project;
  starting: Promise<Conversation>;
  started?: Conversation;
}

/** The sessions of one agent. Any event starts its session, as a host may start in the middle of one. */
export class Sessions {
  /** The most recently used is last. */
  readonly #entries = new Map<string, Entry>();

  constructor(private readonly host: SessionsHost) {}

  get hasOpen(): boolean {
    return [...this.#entries.values()].some(({ started }) => !started?.session.isEnded);
  }

  projectOf(sessionId: string | undefined): Project | undefined {
    return sessionId === undefined ? undefined : this.#entries.get(sessionId)?.project;
  }

  /** The open session that a relay's call belongs to. Some agents do not tell the relay. */
  ofCall(request: ToolRequest): string | undefined {
    const open = [...this.#entries].filter(([, { started }]) => started?.session.isEnded === false);
    const expecting = open.filter(([, { started }]) => started?.calls.expects(request));
    const named = expecting.find(([id]) => id === request.sessionId);
    return (named ?? expecting.at(-1))?.[0] ?? request.sessionId ?? open.at(-1)?.[0];
  }

  /** Returns the session for an event. It is an ended session only if the event arrived late. */
  open(id: string, project: Project, kind: EventKind, { source }: Pick<HookEvent, 'source'> = {}) {
    const known = this.#entries.get(id);
    const isResume = known?.started?.session.isEnded && !TRAILING_EVENTS.includes(kind);
    const entry = known && !isResume ? known : this.#start(id, project, kind, source, isResume);
    this.#entries.delete(id);
    this.#entries.set(id, entry);
    return entry.starting;
  }

  #start(
    sessionId: string,
    project: Project,
    kind: EventKind,
    source?: string,
    isResume = false,
  ): Entry {
    const { agent, codingAgent, followsCrash, notices } = this.host;
    const isNew =
      kind === 'session-start'
        ? source !== 'resume' && source !== 'compact'
        : kind === 'turn-start' && !followsCrash;
    if (followsCrash && !isResume && kind !== 'session-start') {
      const text =
        'The Hermes host stopped, and a new one has resumed this session. Plugins have lost what they held only in memory.';
      notices.add(text, sessionId);
    }
    const ended = [...this.#entries].filter(([, { started }]) => started?.session.isEnded);
    for (const [id] of ended.slice(0, -MAX_ENDED)) this.#entries.delete(id);

    const start = async () => {
      // The manager forgets the earlier session only when its end is over.
      await this.#entries.get(sessionId)?.started?.session.end();
      const session = await project.plugins.startSession({
        sessionId,
        owner: true,
        resumed: isResume || !isNew,
        codingAgent,
      });
      return (entry.started = new Conversation(agent, project, session));
    };
    const starting = start().catch((error: unknown) => {
      this.#entries.delete(sessionId);
      throw error;
    });
    const entry: Entry = { project, starting };
    return entry;
  }
}
