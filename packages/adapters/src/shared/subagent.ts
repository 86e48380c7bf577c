import type { RegisteredResource, Session } from '@hermes/plugin-runtime';
import { AdapterError } from './errors';
import { toolFilter } from './tool-list';

/** How many calls of the model a task may take, unless its `maxTurns` says otherwise. */
const DEFAULT_MAX_STEPS = 50;

export function subagentType({ plugin, name }: RegisteredResource): string {
  return `${plugin}:${name}`;
}

/** One run of a plugin's subagent. One that it starts in turn has no more tools or steps than it has. */
export class Subagent {
  readonly name: { subagentId: string; subagentType: string };
  readonly #isListed: (toolName: string) => boolean;
  readonly #maxSteps: number;
  #steps = 0;
  #continuations = 0;
  #hasStopped = false;

  constructor(
    private readonly session: Session,
    definition: RegisteredResource,
    subagentId: string,
    private readonly parent: Subagent | undefined,
  ) {
    const { tools, disallowedTools, maxTurns } = definition.data ?? {};
    this.name = { subagentId, subagentType: subagentType(definition) };
    this.#isListed = toolFilter(tools, disallowedTools);
    this.#maxSteps = Number(maxTurns) >= 1 ? Number(maxTurns) : DEFAULT_MAX_STEPS;
  }

  mayUse(toolName: string): boolean {
    return this.#isListed(toolName) && (this.parent?.mayUse(toolName) ?? true);
  }

  /** Returns the plugins' context for it. */
  start(): Promise<string> {
    return this.session.startSubagent(this.name);
  }

  /** Comes before each call of the model, and throws if there have been too many. */
  countStep(): void {
    this.parent?.countStep();
    if (++this.#steps <= this.#maxSteps) return;
    const problem = `The subagent ${this.name.subagentType} did not finish in ${this.#maxSteps} steps.`;
    throw new AdapterError('step-limit', problem, 'Give it a smaller task.');
  }

  /** Returns a plugin's instruction if it must go on after this reply. */
  async instructionAfter(reply: string): Promise<string | undefined> {
    const continuations = this.#continuations++;
    const instruction = await this.session.endSubagent({ ...this.name, reply, continuations });
    this.#hasStopped = instruction === undefined;
    return instruction;
  }

  /** Tells plugins of an end that came with no final reply, such as a failure. */
  async stop(): Promise<void> {
    if (!this.#hasStopped && !this.session.isEnded) await this.instructionAfter('');
  }
}
