// One session of an agent, as calls of the manager.
import type { Agent, EventKind, HookAnswer, HookEvent } from '@hermes/agents';
import type { Session } from '@hermes/plugin-discovery';
import { refuseReplaced } from '@hermes/plugin-runtime';
import { paragraphs } from '@hermes/system';
import { Calls, type Asking } from './calls';
import { ModelGate } from './model-gate';
import type { Project } from './project';
import { Subagents } from './subagents';

export class Conversation {
  readonly calls: Calls;
  readonly #gate: ModelGate;
  readonly #subagents: Subagents;
  #turn: { message: string } | undefined;

  constructor(
    private readonly agent: Agent,
    readonly project: Project,
    readonly session: Session,
  ) {
    this.calls = new Calls(agent, project.plugins, session);
    this.#gate = new ModelGate(agent, session);
    this.#subagents = new Subagents(agent, session);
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
        return this.#receive(event, signal);
      case 'command': {
        const line = `/${event.commandName ?? ''} ${event.commandArgs ?? ''}`;
        return this.session.isCommand(line)
          ? { command: await this.session.runCommand(line, { signal }) }
          : {};
      }
      case 'subagent-start':
        return this.#subagents.start(event);
      case 'subagent-stop':
        return this.#subagents.stop(event);
      case 'compact':
        await this.session.beforeCompact({
          trigger: event.trigger === 'manual' ? 'manual' : 'auto',
        });
        return {};
      case 'before-model':
        return { block: await this.#gate.beforeRequest(event) };
      case 'reply':
        return { updatedOutput: await this.session.transformReply(event.reply ?? '') };
      case 'before-tool':
        if (this.#gate.stopped !== undefined) return { block: this.#gate.stopped };
        return this.#subagents.brief(event, await this.calls.before(event, asking, signal));
      case 'after-tool':
        return this.#afterTool(event);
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
  async #receive(event: HookEvent, signal: AbortSignal): Promise<HookAnswer> {
    const { prompt: typed = '' } = event;
    this.#gate.stopped = undefined;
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
    const context = paragraphs(start.context, recalled) || undefined;
    const content = context ? `${message}\n\n${context}` : message;
    const block = await this.#gate.beforeInput(event, { role: 'user', content });
    if (block === undefined) return { command, context };
    await this.#endTurn();
    return { block };
  }

  /** No agent lets a hook replace the user's message. */
  async #check(text: string) {
    const checked = await this.session.checkMessage(text);
    return checked.blocked || checked.changedBy === undefined ? checked : refuseReplaced(checked);
  }

  async #afterTool(event: HookEvent): Promise<HookAnswer> {
    const { codec } = this.agent;
    const checked = await this.calls.after(event);
    const content = await this.#subagents.review(event, checked);
    const reason = this.session.isEnded
      ? undefined
      : await this.#gate.beforeInput(event, { role: 'tool', content });
    const text = reason ?? content;
    return text === codec.readResult(event).result ? {} : codec.writeResult(event, text);
  }

  async #finishTurn(reply: string): Promise<HookAnswer> {
    await this.calls.finishAll();
    if (this.#gate.stopped !== undefined) {
      await this.#endTurn();
      return {};
    }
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
