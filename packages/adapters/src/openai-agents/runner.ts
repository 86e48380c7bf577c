import {
  Agent,
  Handoff,
  Runner,
  RunState,
  StreamedRunResult,
  type AgentInputItem,
  type AgentOutputType,
  type IndividualRunOptions,
  type Model,
  type RunConfig,
  type RunResult,
  type RunToolApprovalItem,
} from '@openai/agents';
import type { Session } from '@hermes/plugin-runtime';
import { resultText } from '@hermes/system';
import { Conversation, type AdapterOptions } from '../shared/conversation';
import { AdapterError } from '../shared/errors';
import type { Plugins } from '../shared/offered-tools';
import { readRewrites } from '../shared/stored-turns';
import { AgentTools } from './agent-tools';
import { callIdOf, CODEC, toItems } from './codec';
import { HookedModel } from './model';
import { currentRun, withinRun } from './nested-runs';
import { runTask, type Caller } from './subagents';

type AnyAgent = Agent<unknown, AgentOutputType>;
type Input = string | AgentInputItem[] | RunState<unknown, AnyAgent>;
type Result = RunResult<unknown, AnyAgent> | StreamedRunResult<unknown, AnyAgent>;

/** The host's agent behind each connected one, such as a result's `lastAgent`. */
const originals = new WeakMap<object, Agent>();

/** A `Runner` for one session. Its agents, and all that they hand off to or call, have the plugins. */
export class PluginRunner extends Runner {
  readonly #conversation: Conversation;
  readonly #tools: AgentTools;
  readonly #hasCommands: boolean;
  readonly #newRunner: () => Runner;
  #runs = 0;
  readonly #connected = new WeakMap<object, Agent>();

  constructor(
    plugins: Plugins,
    session: Session,
    config: Partial<RunConfig> & AdapterOptions = {},
  ) {
    super(config);
    session.assumeVisitor();
    this.#conversation = Conversation.of(plugins, session);
    this.#tools = new AgentTools(this.#conversation);
    this.#hasCommands = config.commands !== false;
    this.#newRunner = () => new PluginRunner(plugins, session, config);
    const { model, modelProvider } = this.config;
    this.config.model = model && this.#hook(model);
    this.config.modelProvider = {
      getModel: async (name) => this.#hookModel(await modelProvider.getModel(name), name),
    };
    // A trace would record the model's reply and a tool's error before any redactor has seen them.
    let isAllowed = this.config.traceIncludeSensitiveData;
    Object.defineProperty(this.config, 'traceIncludeSensitiveData', {
      get: () =>
        isAllowed && !this.#conversation.transformsReplies && !this.#conversation.transformsResults,
      set: (value: boolean) => (isAllowed = value),
    });
    // A field keeps the overloads of `run`, which a method would have to repeat.
    this.run = ((agent: Agent, input: Input, options?: IndividualRunOptions) =>
      this.#runTurn(this.connect(agent), input, options)) as Runner['run'];
  }

  /**
   * A copy of the agent that has the plugins. `run` makes it for you. You need it only for
   * `RunState.fromString(runner.connect(agent), saved)`.
   */
  connect<Given extends object & Pick<Agent, 'name'>>(given: Given): Given {
    const agent = originals.get(given) ?? (given as unknown as Agent);
    const connected = this.#connected.get(agent) ?? this.#copy(agent);
    this.#connected.set(agent, connected);
    originals.set(connected, agent);
    return connected as unknown as Given;
  }

  /** Why a plugin asks for this approval, or `undefined` if only the tool itself does. */
  reasonFor({ rawItem }: RunToolApprovalItem): string | undefined {
    return this.#conversation.calls.reviewOf(callIdOf(rawItem) ?? '').reason;
  }

  async #runTurn(agent: Agent, input: Input, options?: IndividualRunOptions): Promise<Result> {
    const run = () => super.run(agent, input as never, options as never) as Promise<Result>;
    const conversation = this.#conversation;
    const isResumed = input instanceof RunState;
    if (isResumed && this.connect(input._currentAgent) !== input._currentAgent) {
      throw new AdapterError(
        'unguarded-state',
        'This run state belongs to another runner, so the plugins would not guard its tools.',
        'Load it with RunState.fromString(runner.connect(agent), state.toString()).',
      );
    }
    const interruptions = isResumed ? input.getInterruptions() : [];
    // A run that a tool starts belongs to the turn under way.
    if (this.#runs > 0 && currentRun()?.runner === this) {
      this.#tools.approvals.show(interruptions);
      return run();
    }
    const { preApprovalInputGuardrails } =
      options?.toolExecution ?? this.config.toolExecution ?? {};
    if (this.#runs === 0) this.#tools.reset(options?.signal, preApprovalInputGuardrails === true);
    this.#tools.approvals.show(interruptions);

    const { calls, session } = conversation;
    for (const [toolCallId, rewrite] of Object.entries(await readRewrites(session)))
      calls.restore(toolCallId, { rewrite, ...calls.reviewOf(toolCallId) });
    await conversation.receive({
      messages: CODEC.view(isResumed ? input.history : toItems(input)),
      model: modelName(agent.model || this.config.model),
      isResumed,
      // A message that comes from inside a run was written by a model.
      commands: this.#hasCommands && !currentRun(),
      signal: options?.signal,
    });

    const settle = async (result: Result) => {
      if (result instanceof StreamedRunResult) await result.completed;
      if (result.interruptions.length > 0) return conversation.turns.pause();
      const isCancelled = result instanceof StreamedRunResult && result.cancelled;
      await conversation.turns.end(isCancelled ? undefined : resultText(result.finalOutput));
    };
    const fail = async (error: unknown) => {
      const shown = await this.#tools.errorToShow(error);
      await conversation.turns.end();
      throw shown;
    };
    this.#runs++;
    const running = withinRun({ runner: this, tools: this.#tools }, run);
    const settled = running
      .then(settle)
      .catch(fail)
      .finally(() => this.#runs--);
    // A stream reports its error too, so a host need not wait for `completed`.
    settled.catch(() => undefined);
    const result = await running.catch(() => settled.then(() => running));
    if (!(result instanceof StreamedRunResult)) return settled.then(() => result);
    return Object.defineProperty(result, 'completed', { value: settled });
  }

  /** Handoffs are connected when they are read, because agents may hand off in a circle. */
  #copy(agent: Agent): Agent {
    const prototype = Object.getPrototypeOf(agent) as object;
    const copy = Object.assign(Object.create(prototype) as Agent, agent);
    copy.model = this.#hook(agent.model);
    const join = (tools: Caller['tools'], context: Caller['context']) =>
      this.#tools.join(tools, {
        run: (task) => runTask(task, { agent, tools, context }, this.#newRunner()),
      });
    copy.getAllTools = async (context, ...rest) =>
      join(await agent.getAllTools(context, ...rest), context);
    // A sandbox runs a clone of its agent, to which it has added tools.
    copy.clone = (config) => {
      const clone = agent.clone.call(copy, config);
      const ownTools = clone.getAllTools.bind(clone);
      clone.getAllTools = async (context, ...rest) =>
        join(await ownTools(context, ...rest), context);
      return clone;
    };
    const get = () =>
      agent.handoffs.map((target) => this.#connectHandoff(target as Agent | Handoff));
    return Object.defineProperty(copy, 'handoffs', { get, enumerable: true });
  }

  #connectHandoff(target: Agent | Handoff): Agent | Handoff {
    if (!(target instanceof Handoff)) return this.connect(target);
    return target.clone({
      agent: this.connect(target.agent),
      agentName: target.agentName,
      onInvokeHandoff: async (...args) => this.connect(await target.onInvokeHandoff(...args)),
    });
  }

  /** A model's name stays a name, and is hooked when the provider resolves it. */
  #hook(model: string | Model): string | Model {
    return typeof model === 'string' ? model : this.#hookModel(model);
  }

  #hookModel(model: Model, name?: string): Model {
    return new HookedModel(model, name || modelName(model), this.#tools);
  }
}

/** The SDK's models have no public name. Its OpenAI models keep it in `_model`. */
function modelName(model: string | Model | undefined): string {
  if (typeof model !== 'object') return model || 'default';
  const { name, _model } = model as { name?: unknown; _model?: unknown };
  return [name, _model].find((each) => typeof each === 'string') ?? model.constructor.name;
}
