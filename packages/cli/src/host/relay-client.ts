import { setTimeout as sleep } from 'node:timers/promises';
import type { Agent } from '@hermes/agents';
import { askHost, type AskOptions } from '@hermes/attach';
import { workingFolder } from '@hermes/system';
import { attachFolder } from './folder';
import {
  REQUEST,
  type ListedTool,
  type Listing,
  type News,
  type Question,
  type Request,
  type ToolAnswer,
  type ToolRequest,
} from './requests';

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 60_000;

export interface RelayListener {
  onToolsChanged(): void;
  /** Asks the user. Leave it out if the agent cannot. */
  ask?: (message: string, sessionId: string) => Promise<boolean>;
  /** The one session that this relay serves. With several relays, only that one gets its questions. */
  sessionId?: string;
}

/** The MCP relay's link to the host of the agent that started it. */
export class RelayClient {
  /** Read at once, because it changes if the agent ends first. */
  readonly #agentPid = process.ppid;
  /** The version of the tools that the agent knows of. */
  #version: string | undefined;

  constructor(
    private readonly home: string,
    private readonly agent: Pick<Agent, 'name'>,
  ) {}

  /**
   * Returns none while the host fails, and `listen` tells when it is back. An agent would drop a
   * server that cannot list its tools, and the hooks already report the failure.
   */
  async listTools(): Promise<ListedTool[]> {
    const [listed] = await Promise.allSettled([this.#send<Listing>({ type: 'list' })]);
    if (listed.status === 'fulfilled') return listed.value.tools;
    this.#version = 'unknown';
    return [];
  }

  callTool(call: ToolRequest, signal?: AbortSignal): Promise<ToolAnswer> {
    return this.#send({ type: 'call-tool', ...call }, { signal });
  }

  /** Passes on the host's news until the signal aborts. It outlasts any one host. */
  async listen(listener: RelayListener, signal: AbortSignal): Promise<void> {
    const { ask, sessionId } = listener;
    let retryMs = FIRST_RETRY_MS;
    while (!signal.aborted) {
      const began = performance.now();
      const version = this.#version;
      const request = { type: 'wait', version, sessionId, canAsk: ask !== undefined } as const;
      const [sent] = await Promise.allSettled([
        this.#send<News>(request, { signal, isParked: true }),
      ]);
      if (sent.status === 'rejected') {
        // A host that keeps failing is not started again and again.
        const hadLasted = performance.now() - began > LONGEST_RETRY_MS;
        retryMs = hadLasted ? FIRST_RETRY_MS : Math.min(2 * retryMs, LONGEST_RETRY_MS);
        await Promise.allSettled([sleep(retryMs, undefined, { signal })]);
      } else if ('question' in sent.value) {
        // If the host has died meanwhile, the hook that waited has already denied the call.
        void Promise.allSettled([this.#answer(sent.value.question, listener)]);
      } else {
        if (this.#version !== undefined) listener.onToolsChanged();
        this.#version = sent.value.version;
      }
    }
  }

  async #answer({ id, message, sessionId }: Question, { ask }: RelayListener): Promise<void> {
    const [asked] = await Promise.allSettled([ask?.(message, sessionId)]);
    const isApproved = asked.status === 'fulfilled' && asked.value === true;
    await this.#send({ type: 'reply', id, isApproved });
  }

  async #send<Answer>(request: Request, options?: AskOptions): Promise<Answer> {
    // Agents strip a relay's environment, so a host that it starts gives way to one that a hook starts.
    const address = { folder: attachFolder(this.home), agentPid: this.#agentPid, isEarly: true };
    const input = Buffer.from(JSON.stringify(request));
    const words = [this.agent.name, REQUEST];
    const answer = await askHost(address, { words, cwd: workingFolder(), input }, options);
    return JSON.parse(answer) as Answer;
  }
}
