// Turns one agent's events and requests into calls of the managers, one for each project.
import {
  findAgentProcess,
  recordEvent,
  type Agent,
  type AgentProcess,
  type EventKind,
  type HookAnswer,
  type HookEvent,
} from '@hermes/agents';
import type { Handler, Host, HostRequest } from '@hermes/attach';
import { configFile } from '@hermes/config';
import { errorMessage, isRecord } from '@hermes/plugin-api';
import type { Approver, ManagerOptions } from '@hermes/plugin-discovery';
import { describeRequest } from '@hermes/plugin-runtime';
import { processStamp, tryParseJson } from '@hermes/system';
import type { Asking } from './calls';
import { logDecision } from './decision-log';
import { hostLogger } from './host-log';
import { Notices } from './notices';
import { Project } from './project';
import { PROTECTED_HOOKS } from './refusal';
import { Relays } from './relays';
import { PROBE_REPLY, PROBE_SESSION, REQUEST, type Request } from './requests';
import { Sessions } from './sessions';

/** Stands for the id where an agent sends none. */
const UNNAMED_SESSION = 'unnamed';

/** Not every agent shows a notice at these events, so it waits for another. */
const UNSHOWN_EVENTS: EventKind[] = [
  'compact',
  'before-model',
  'reply',
  'subagent-stop',
  'session-end',
];

export interface HandlerOptions extends ManagerOptions {
  home: string;
  /** Runs after each load of a project's plugins, such as to give the agent their skills. */
  onLoad?: (project: Project, agent: Agent) => Promise<void>;
}

export class AgentHandler implements Handler {
  readonly #notices = new Notices();
  readonly #projects = new Map<string, Project>();
  readonly #loading = new Set<Project>();
  readonly #relays = new Relays();
  readonly #sessions: Sessions;
  readonly #process: AgentProcess | undefined;

  constructor(
    private readonly agent: Agent,
    private readonly host: Host,
    private readonly options: HandlerOptions,
  ) {
    this.#process = findAgentProcess(agent.program, host.agentPid);
    const codingAgent = {
      name: agent.name,
      title: agent.title,
      process: processStamp(host.agentPid),
      showsNotices: agent.showsNotices(this.#process?.args ?? []),
    };
    const { followsCrash } = host;
    this.#sessions = new Sessions({ agent, codingAgent, followsCrash, notices: this.#notices });
  }

  async handle(request: HostRequest): Promise<string> {
    const [, name = ''] = request.words;
    // The parser's own message would quote the input, which may hold secrets.
    const json = tryParseJson(request.input.toString());
    if (!isRecord(json)) throw new Error('The event is not a JSON object.');
    if (name === REQUEST) return JSON.stringify(await this.#request(json as Request, request));
    const event = this.agent.codec.readEvent(json, name) ?? { name };
    return JSON.stringify(
      this.agent.codec.writeAnswer(event.name, await this.#event(event, request)),
    );
  }

  onError(error: unknown): void {
    const logger = hostLogger(this.options.home, this.agent.name);
    logger.error(`A plugin left a failure unhandled: ${errorMessage(error)}`);
  }

  hasState(): boolean {
    return this.#sessions.hasOpen;
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#projects.values()].map(({ plugins }) => plugins.close()));
  }

  async #event(event: HookEvent, { cwd, signal }: HostRequest): Promise<HookAnswer> {
    const { agent, host } = this;
    const kinds = agent.codec.kindsOf(event);
    const sessionId = event.sessionId || UNNAMED_SESSION;
    if (sessionId !== PROBE_SESSION) recordEvent(host.folder, agent.name, event.name);
    const project = this.#projectOf(sessionId, cwd);
    await project.refresh({
      thoroughly: kinds.some((kind) => kind === 'session-start' || kind === 'turn-start'),
    });
    if (sessionId === PROBE_SESSION) return { block: PROBE_REPLY };

    const answer: HookAnswer = {};
    for (const kind of kinds) {
      const conversation = await this.#sessions.open(sessionId, project, kind, event);
      if (conversation.session.isEnded && kind !== 'after-tool' && kind !== 'reply') continue;
      const asking = kind === 'before-tool' ? this.#asking(sessionId, project) : undefined;
      Object.assign(answer, await conversation.handle(kind, event, asking, signal));
    }
    return kinds.length === 0 || kinds.some((kind) => UNSHOWN_EVENTS.includes(kind))
      ? answer
      : { ...answer, notice: this.#notices.take(sessionId) };
  }

  async #request(request: Request, from: HostRequest): Promise<object> {
    const { signal } = from;
    if (request.type === 'reply') {
      this.#relays.reply(request.id, request.isApproved);
      return {};
    }
    const sessionId =
      request.type === 'call-tool' ? this.#sessions.ofCall(request) : request.sessionId;
    const project = this.#projectOf(sessionId, from.cwd);
    await project.refresh();
    const open = (id = UNNAMED_SESSION) => this.#sessions.open(id, project, 'turn-start');
    switch (request.type) {
      case 'list':
        return project.listing;
      case 'model-hooks':
        return project.modelHooks;
      case 'wait':
        from.park();
        return this.#relays.wait(request, () => project.toolsVersion, signal);
      case 'run-command': {
        const runner = sessionId === undefined ? project.plugins : (await open(sessionId)).session;
        return runner.runCommand(request.line, { signal });
      }
      case 'call-tool': {
        const { calls, session } = await open(sessionId);
        return calls.serve(request, this.#askThroughRelay(session.id), signal);
      }
      default:
        throw new Error('This host is older than the program that asks. Restart the agent.');
    }
  }

  #asking(sessionId: string, { cwd }: Project): Asking {
    const way = this.agent.asksBy?.(this.#process, {
      home: this.options.home,
      env: process.env,
      cwd,
    });
    return way === 'relay' ? this.#askThroughRelay(sessionId) : way;
  }

  #askThroughRelay(sessionId: string): Approver {
    return (request, { signal }) =>
      this.#relays.ask({ sessionId, message: describeRequest(request) }, signal);
  }

  /** A session stays with its first project. Later hooks may run wherever the agent's shell has gone. */
  #projectOf(sessionId: string | undefined, hookFolder: string): Project {
    const { projectVariable } = this.agent;
    const cwd = (projectVariable && process.env[projectVariable]) || hookFolder;
    const project =
      this.#sessions.projectOf(sessionId) ?? this.#projects.get(cwd) ?? this.#createProject(cwd);
    this.#projects.set(project.cwd, project);
    return project;
  }

  #createProject(cwd: string): Project {
    const { agent, host, options } = this;
    const notices = this.#notices;
    const managerOptions: ManagerOptions = {
      ...options,
      logger: hostLogger(options.home, agent.name),
      onDecision: (decision) => logDecision(options.home, agent.name, decision),
      onNotice: ({ text, sessionId }) => notices.add(text, sessionId),
      onRun: (timeoutMs) => host.allowBlocking(timeoutMs),
    };
    const whileLoading = this.#whileLoading.bind(this);
    const project = new Project(cwd, managerOptions, { agent, notices, whileLoading });
    // A plugin may register a guard or a tool at any time.
    project.plugins.onChange(() => this.#announce());
    return project;
  }

  async #whileLoading(project: Project, load: () => Promise<void>): Promise<void> {
    // Each plugin's load has a deadline, but the whole has none.
    const release = this.host.allowBlocking(Infinity);
    this.#loading.add(project);
    this.#announce();
    try {
      await load();
    } finally {
      this.#loading.delete(project);
      this.#announce();
      release();
    }
    if (this.host.isEarly) return;
    await this.options.onLoad?.(project, this.agent).catch((error: unknown) => {
      this.#notices.addOnce(
        `Hermes could not update this agent's skills and commands. ${errorMessage(error)}`,
      );
    });
  }

  /** Tells the clients what to refuse if this host fails, and the relays of new tools. */
  #announce(): void {
    const { host, options } = this;
    // A plugin that ends the process as it loads may be a guard.
    if (this.#loading.size > 0) {
      host.protect(Object.keys(PROTECTED_HOOKS));
      return;
    }
    const kinds = new Set([...this.#projects.values()].flatMap(({ protections }) => protections));
    if (kinds.has('before-model') && !this.agent.codec.has('before-model'))
      kinds.add('turn-start').add('after-tool');
    host.protect([...kinds], host.isEarly ? undefined : configFile(options.home));
    this.#relays.announceChanges();
  }
}
