// One session of an agent, as calls of the manager.
import type { Agent, EventKind, HookAnswer, HookEvent } from '@hermes/agents';
import type { Session } from '@hermes/plugin-discovery';
import { refuseReplaced } from '@hermes/plugin-runtime';
import { Calls, type Asking } from './calls';
import type { Project } from './project';

export class Conversation {
  readonly calls: Calls;
  #turn: { message: string } | undefined;

  constructor(
    private readonly agent: Agent,
    readonly project: Project,
    readonly session: Session,
  ) {
    this.calls = new Calls(agent, project.plugins, session);
  }

  async handle(
    kind: EventKind,
    event: HookEvent,
    asking: Asking,
    signal: AbortSignal,
  ): Promise<HookAnswer> {
    switch (kind) {
      case 'session-start':
        return {};
      case 'turn-start':
        return this.#receive(event.prompt ?? '', signal);
      case 'command': {
        const line = `/${event.commandName ?? ''} ${event.commandArgs ?? ''}`;
        return this.session.isCommand(line)
          ? { command: await this.session.runCommand(line, { signal }) }
          : {};
      }
      case 'subagent-start':
        return { context: (await this.session.startSubagent(subagentOf(event))) || undefined };
      case 'before-tool':
        return this.#briefSubagent(event, await this.calls.before(event, asking, signal));
      case 'after-tool':
        return this.calls.after(event);
      case 'turn-end':
        return this.#finishTurn(event.reply ?? '');
      case 'session-end':
        await this.calls.finishAll();
        await this.#endTurn();
        await this.session.end();
        return {};
    }
  }

  /** Runs a message that is a command, and starts a turn for any other, or for a command's prompt. */
  async #receive(typed: string, signal: AbortSignal): Promise<HookAnswer> {
    // An agent sends no event for a turn that the user interrupts.
    await this.#endTurn();
    let checked = await this.#check(typed);
    if (checked.blocked) return { block: checked.reason };
    const command = this.session.isCommand(typed.trimStart())
      ? await this.session.runCommand(checked, { signal })
      : undefined;
    if (command && !(command.ok && command.prompt)) return { command };
    if (command?.prompt) checked = await this.#check(command.prompt);
    if (checked.blocked) return { block: checked.reason };

    const start = await this.session.startTurn(checked);
    if (start.blocked) return { block: start.reason };
    const { message } = start;
    this.#turn = { message };
    const memories = (await this.session.memory?.recall(message)) ?? [];
    const recalled =
      memories.length > 0 && ['From memory:', ...memories.map(({ text }) => text)].join('\n- ');
    return {
      command,
      context: [start.context, recalled].filter(Boolean).join('\n\n') || undefined,
    };
  }

  /** No agent lets a hook replace the user's message. */
  async #check(text: string) {
    const checked = await this.session.checkMessage(text);
    return checked.blocked || checked.changedBy === undefined ? checked : refuseReplaced(checked);
  }

  /** Where no event announces a subagent, its context goes into the call that starts it. */
  async #briefSubagent(event: HookEvent, answer: HookAnswer): Promise<HookAnswer> {
    const input = answer.updatedInput ?? event.toolInput ?? {};
    const startsOne = this.agent.subagentTool === event.toolName && answer.block === undefined;
    if (!startsOne || typeof input.prompt !== 'string') return answer;
    const context = await this.session.startSubagent({});
    if (!context) return answer;
    return { ...answer, updatedInput: { ...input, prompt: `${input.prompt}\n\n${context}` } };
  }

  async #finishTurn(reply: string): Promise<HookAnswer> {
    await this.calls.finishAll();
    const instruction = await this.session.beforeTurnEnd(reply);
    if (instruction !== undefined) return { block: instruction };
    // A host that started in mid-turn has not seen the message.
    this.#turn ??= { message: '' };
    await this.#endTurn(reply);
    return {};
  }

  async #endTurn(reply?: string): Promise<void> {
    const turn = this.#turn;
    this.#turn = undefined;
    if (!turn) return;
    await this.session.afterTurn(reply);
    // The manager reports a provider's failure.
    if (reply !== undefined && turn.message)
      await Promise.allSettled([this.session.memory?.remember(turn.message)]);
  }
}

const subagentOf = ({ subagentId, childSessionId }: HookEvent) => ({ subagentId, childSessionId });
