import { errorMessage, HOOKS, type Hook, type ToolEffect } from '@hermes/plugin-api';
import type { Approver } from './approval';
import { dispatch, type Combiner, type Handler, type Payload } from './dispatcher';
import { followEffect, type DescribeCall } from './effects';
import { ManagerError } from './errors';
import { Gate, type GateHost, type GateRules } from './gate';
import {
  Collect,
  Notify,
  Transform,
  TransformText,
  withheld,
  type Transformed,
} from './hook-modes';
import type { LoadState } from './load-state';
import { runPaced } from './paced';
import { copyData } from './plain-data';
import type { Registry } from './registry';
import type { Reporter } from './reporter';

/** Fires hooks at the plugins that are in effect. */
export class HookRunner implements GateHost {
  readonly #warned = new WeakSet<Handler>();
  /** The start event of each open session, for plugins that load later. */
  readonly #sessionStarts = new Map<unknown, Payload>();
  /** The hooks that had a `failClosed` handler when the plugins were last in order. */
  #failClosedHooks = new Set<string>();

  constructor(
    private readonly registry: Registry,
    private readonly state: LoadState,
    private readonly reporter: Reporter,
    private readonly describerOf: (toolName: string) => DescribeCall,
  ) {}

  get loads(): number {
    return this.state.loads;
  }

  ready(): Promise<void> {
    return this.state.ready();
  }

  handlers(hook: string): readonly Handler[] {
    return this.registry.handlers.get(hook) ?? [];
  }

  allHandlers(): Handler[] {
    return [...this.registry.handlers.values()].flat();
  }

  /** Whether firing a hook could change or stop anything. While that is not known, it could. */
  hasHandlers(hook: string): boolean {
    const { changing, refusal } = this.state;
    return Boolean(changing ?? refusal) || this.handlers(hook).some(({ observer }) => !observer);
  }

  dispatch(handlers: readonly Handler[], combiner: Combiner): Promise<unknown> {
    return dispatch(handlers, combiner, this.reporter.fault);
  }

  readonly warnOfText = (handler: Handler): void => {
    if (this.#warned.has(handler)) return;
    this.#warned.add(handler);
    this.reporter.logger.warn(
      `[${handler.plugin}] ${handler.hook} returned a string, which allows the call. To block it, return { block: reason }.`,
    );
  };

  /** Fires a hook of any mode. */
  emit(name: string, payload: Payload, approve?: Approver): Promise<unknown> {
    const hook = this.registry.hooks[name];
    if (!hook?.mode) {
      const nextStep = 'Declare it in the "hooks" option.';
      return Promise.reject(
        new ManagerError('unknown-hook', `There is no hook "${name}".`, nextStep),
      );
    }
    if (hook.mode === 'gate') return this.#emitGate(name, payload, approve);
    if (hook.mode === 'transform') return this.#emitTransform(name, hook, payload);
    const { changing } = this.state;
    if (changing) return changing.then(() => this.emit(name, payload));

    if (hook === HOOKS.on_session_start) this.#sessionStarts.set(payload.sessionId, payload);
    if (hook === HOOKS.on_session_end) this.#sessionStarts.delete(payload.sessionId);
    const Mode = hook.mode === 'collect' ? Collect : Notify;
    const combiner = new Mode(this.#withEffect(name, payload), isCoreHook(name, hook));
    return this.dispatch(this.handlers(name), combiner);
  }

  gate(name: string, payload: Payload, rules: GateRules): Gate {
    return new Gate(name, payload, this, rules);
  }

  async transform(name: string, payload: Payload): Promise<Transformed> {
    const hook = this.registry.hooks[name];
    const field = hook?.field ?? '';
    await this.state.loadOnce();
    while (this.state.changing) await this.state.changing;
    if (this.state.refusal && this.#failClosedHooks.has(name)) {
      return withheld(field, 'the plugin that checks it is not loaded');
    }
    const handlers = this.handlers(name);
    const { loads } = this;
    const Mode = hook === HOOKS.transform_llm_output ? TransformText : Transform;
    const combiner = new Mode(this.#withEffect(name, payload), isCoreHook(name, hook), field);
    const outcome = (await this.dispatch(handlers, combiner)) as Transformed;
    // A redactor that was unloaded meanwhile may have run without its state, so its answer is not trusted.
    const isGone = (handler: Handler) =>
      handler.failClosed && !this.handlers(name).includes(handler);
    return loads !== this.loads && handlers.some(isGone) ? this.transform(name, payload) : outcome;
  }

  /** Runs an action that loads or unloads plugins, and tells the new ones of the open sessions. */
  swapPlugins<Result>(action: () => Promise<Result>): Promise<Result> {
    return this.state.change(async () => {
      if (!this.state.refusal) {
        const failClosed = this.allHandlers().filter((handler) => handler.failClosed);
        this.#failClosedHooks = new Set(failClosed.map(({ hook }) => hook));
      }
      const told = new Set(this.handlers('on_session_start'));
      try {
        return await action();
      } finally {
        const arrived = this.handlers('on_session_start').filter((handler) => !told.has(handler));
        const starts = arrived.length > 0 ? [...this.#sessionStarts.values()] : [];
        await runPaced(starts, (start) => this.dispatch(arrived, new Notify(start, true)));
      }
    });
  }

  async #emitGate(name: string, payload: Payload, approve?: Approver): Promise<unknown> {
    const { toolName, args: firstArgs, effect } = copyData(payload);
    const describe =
      typeof toolName === 'string'
        ? followEffect(
            this.describerOf(toolName),
            firstArgs as Payload,
            effect as ToolEffect | undefined,
          )
        : undefined;
    const { args, block } = await this.gate(name, payload, { describe }).pass({ approve });
    return { blocked: Boolean(block), ...('args' in payload && { args }), ...block };
  }

  async #emitTransform(name: string, hook: Hook, payload: Payload): Promise<unknown> {
    const outcome = await this.transform(name, payload);
    // A host's own field may be of any type, so a sentence cannot take its place.
    if (!outcome.withheld || isCoreHook(name, hook)) return outcome.value;
    throw new ManagerError('withheld', String(outcome.value), 'Fix the plugin, or disable it.');
  }

  /** Outside a gate nothing depends on the effect for safety, so a failure is only logged. */
  #withEffect(hook: string, payload: Payload): Payload {
    const { toolName, args, effect: given } = (payload as Payload | undefined) ?? {};
    if (typeof toolName !== 'string' || given) return payload;
    try {
      const effect = this.describerOf(toolName)(copyData(args) as Payload);
      return effect ? { ...payload, effect } : payload;
    } catch (error) {
      this.reporter.logger.error(`${hook}: describing ${toolName} failed: ${errorMessage(error)}`);
      return payload;
    }
  }
}

function isCoreHook(name: string, hook: Hook | undefined): boolean {
  return hook === (HOOKS as Record<string, Hook>)[name];
}
