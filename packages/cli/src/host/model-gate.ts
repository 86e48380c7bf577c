// The guards of model calls in one session, as near to each call as the agent's events allow.
import type { Agent, HookEvent } from '@hermes/agents';
import type { ModelMessage } from '@hermes/plugin-api';
import type { Session } from '@hermes/plugin-discovery';

/** Each method returns the reason if a plugin blocks the call. */
export class ModelGate {
  /** Why a plugin has stopped the turn. It holds until the user's next message, or a request that passes. */
  stopped: string | undefined;
  /** The results that the agent leaves out of its event, and that no guard has passed yet. */
  readonly #results: ModelMessage[] = [];

  constructor(
    private readonly agent: Agent,
    private readonly session: Session,
  ) {}

  async beforeRequest(event: HookEvent): Promise<string | undefined> {
    const results = [...this.#results];
    const reason = await this.#check(event, [...(event.messages ?? []), ...results]);
    // A result that is refused stays in the agent's history, so the next request has it too.
    if (reason !== undefined) return reason;
    this.#results.splice(0, results.length);
    this.stopped = undefined;
    return undefined;
  }

  /** Checks a message or a result that the model will get, if no event before the model call shows it. */
  async beforeInput(event: HookEvent, message: ModelMessage): Promise<string | undefined> {
    const { codec, hidesResultsInRequests } = this.agent;
    if (!codec.has('before-model')) return this.#check(event, [message]);
    if (hidesResultsInRequests && message.role === 'tool') this.#results.push(message);
    return undefined;
  }

  async #check({ model = 'unknown', subagentId }: HookEvent, messages: ModelMessage[]) {
    const veto = await this.session.beforeModelCall({ model, messages });
    if (!veto.blocked) return undefined;
    const reason = `The plugin "${veto.plugin}" blocked the call of the model: ${veto.reason}`;
    // A subagent that is refused ends, and its parent's next call is checked like any other.
    if (subagentId === undefined || !this.agent.codec.has('before-model')) this.stopped = reason;
    return reason;
  }
}
