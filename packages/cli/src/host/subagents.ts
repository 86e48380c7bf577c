// The starts and ends of one session's subagents.
import type { Agent, HookAnswer, HookEvent } from '@hermes/agents';
import type { Session } from '@hermes/plugin-discovery';

export class Subagents {
  /** For each subagent that plugins have made go on, how often in a row. */
  readonly #continuations = new Map<string | undefined, number>();

  constructor(
    private readonly agent: Agent,
    private readonly session: Session,
  ) {}

  async start(event: HookEvent): Promise<HookAnswer> {
    return { context: (await this.session.startSubagent(nameOf(event))) || undefined };
  }

  async stop(event: HookEvent): Promise<HookAnswer> {
    const { subagentId, subagentType, reply = '' } = event;
    const key = subagentId ?? subagentType;
    const continuations = this.#continuations.get(key) ?? 0;
    this.#continuations.delete(key);
    const block = await this.session.endSubagent({ ...nameOf(event), reply, continuations });
    if (block !== undefined) this.#continuations.set(key, continuations + 1);
    return { block };
  }

  /** Where no event announces a subagent, its context goes into the call that starts it. */
  async brief(event: HookEvent, answer: HookAnswer): Promise<HookAnswer> {
    const input = answer.updatedInput ?? event.toolInput ?? {};
    const startsOne = this.#isItsCall(event) && answer.block === undefined;
    if (!startsOne || typeof input.prompt !== 'string') return answer;
    const context = await this.session.startSubagent(nameInCall(event));
    if (!context) return answer;
    return { ...answer, updatedInput: { ...input, prompt: `${input.prompt}\n\n${context}` } };
  }

  /** Without such events, a subagent ends with its call, so an instruction can only go into the result. */
  async review(event: HookEvent, result: string): Promise<string> {
    if (!this.#isItsCall(event) || this.session.isEnded) return result;
    const instruction = await this.session.endSubagent({ ...nameInCall(event), reply: result });
    return instruction === undefined
      ? result
      : `${result}\n\nThe subagent has ended, but a plugin wants it to go on: ${instruction}`;
  }

  #isItsCall({ toolName }: HookEvent): boolean {
    return toolName !== undefined && toolName === this.agent.subagentTool;
  }
}

function nameOf({ subagentId, subagentType, childSessionId }: HookEvent) {
  return { subagentId, subagentType, childSessionId };
}

function nameInCall({ toolCallId, toolInput = {} }: HookEvent) {
  const type = toolInput.subagent_type ?? toolInput.agent_name;
  return { subagentId: toolCallId, subagentType: typeof type === 'string' ? type : undefined };
}
