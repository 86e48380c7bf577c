import {
  errorMessage,
  type Dispose,
  type HookOptions,
  type HookTable,
  type PluginContext,
  type ProviderContext,
  type Tool,
} from '@hermes/plugin-api';
import { didYouMean, settlesWithin, withDeadline } from '@hermes/system';
import { Activity } from '../activity';
import { DEFAULT_TIMEOUTS, type Timeouts } from '../timeouts';
import type { Handler } from '../dispatch';
import { announceRuns, type OnRun } from './announce-runs';
import {
  checkNameAndHandler,
  checkText,
  refuse,
  toCommandEntry,
  toRegisteredSkill,
  toToolEntry,
} from './registrations';
import type {
  CommandEntry,
  RegisteredResource,
  RegisteredSkill,
  Registrations,
  Registry,
  ToolEntry,
} from './registry';

interface InstanceOptions {
  /** The plugin's folder, if it has one. */
  folder?: string;
  /** The default of its handlers' option of that name. */
  failOpen?: boolean;
  notify: PluginContext['notify'];
  onRun?: OnRun;
}

/** One loaded plugin: what it registered, and how to take all of that back. */
export class PluginInstance implements Registrations {
  readonly handlers = new Set<Handler>();
  readonly tools = new Set<ToolEntry>();
  readonly commands = new Set<CommandEntry>();
  readonly skills = new Set<RegisteredSkill>();
  readonly resources = new Set<RegisteredResource>();
  readonly context: PluginContext<HookTable>;
  readonly #activity = new Activity();
  readonly #failOpen: boolean;
  readonly #onRun: OnRun | undefined;
  #unloadCallbacks: (() => unknown)[] = [];
  #state: 'loading' | 'active' | 'unloaded' = 'loading';

  constructor(
    readonly name: string,
    base: ProviderContext,
    private readonly registry: Registry,
    private readonly timeouts: Timeouts,
    { folder, failOpen = false, notify, onRun }: InstanceOptions,
  ) {
    this.#failOpen = failOpen;
    this.#onRun = onRun;
    const limitOf = (kind: 'tool' | 'command') => timeouts[kind] ?? DEFAULT_TIMEOUTS[kind];
    const methods: Omit<PluginContext<HookTable>, keyof ProviderContext> = {
      supports: (hook) => Object.hasOwn(registry.hooks, hook),
      registerHook: (hook: string, run: Handler['run'], options?: HookOptions) =>
        this.#addHandler(hook, run, options),
      registerTool: (tool: unknown) => {
        const entry = toToolEntry(tool as Tool, name, base.log);
        const run = announceRuns(entry.run, limitOf('tool'), onRun);
        return this.#add(this.tools, { ...entry, run, activity: this.#activity });
      },
      registerCommand: (command) => {
        const entry = toCommandEntry(command, name);
        const run = announceRuns(entry.run, limitOf('command'), onRun);
        return this.#add(this.commands, { ...entry, run });
      },
      notify,
      registerSkill: (skill) => this.#add(this.skills, toRegisteredSkill(skill, name, folder)),
      registerResource: (resource) => {
        checkText('resource', resource, ['kind', 'name']);
        return this.#add(this.resources, { ...resource, plugin: name });
      },
      onUnload: (callback) => {
        this.#unloadCallbacks.push(callback);
        // A plugin that ran past its deadline may still open things.
        if (this.#state === 'unloaded') void this.unload();
      },
    };
    // Spreading would read `dataDir`, which creates the folder.
    this.context = Object.assign(base, methods);
  }

  /** From now on a registration takes effect at once. */
  activate(): void {
    this.#state = 'active';
  }

  /** Lets its running handlers and tools finish, for as long as a load may take. */
  async finishRunning(): Promise<void> {
    await settlesWithin(this.timeouts.load ?? DEFAULT_TIMEOUTS.load, this.#activity.idle());
  }

  async unload(): Promise<void> {
    this.#activity.isOver = true;
    this.#state = 'unloaded';
    const { handlers, tools, commands, skills, resources } = this;
    for (const registered of [handlers, tools, commands, skills, resources]) registered.clear();
    this.registry.rebuild();
    for (const callback of this.#unloadCallbacks.splice(0).reverse()) {
      await withDeadline(this.timeouts.load ?? DEFAULT_TIMEOUTS.load, () => callback()).catch(
        (error: unknown) => this.context.log.error(`onUnload failed: ${errorMessage(error)}`),
      );
    }
  }

  #addHandler(hook: string, handler: Handler['run'], options: HookOptions = {}): Dispose {
    checkNameAndHandler('hook', hook, handler);
    const { hooks } = this.registry;
    if (!Object.hasOwn(hooks, hook)) {
      if (options.optional) return () => undefined;
      const names = Object.keys(hooks);
      refuse(
        `This host has no hook "${hook}".`,
        didYouMean(hook, names) ?? `Mark it { optional: true }, or use one of ${names.join(', ')}.`,
      );
    }
    const timeoutMs =
      options.timeoutMs ?? this.timeouts.hook ?? hooks[hook]?.timeoutMs ?? DEFAULT_TIMEOUTS.hook;
    const run = announceRuns(handler, timeoutMs, this.#onRun);
    const { observer, failOpen = this.#failOpen, afterApproval, setsUpShell, needsUser } = options;
    const flags = { observer, failOpen, afterApproval, setsUpShell, needsUser };
    const activity = this.#activity;
    return this.#add(this.handlers, {
      plugin: this.name,
      hook,
      run,
      timeoutMs,
      activity,
      ...flags,
    });
  }

  #add<Item>(registered: Set<Item>, item: Item): Dispose {
    const dispose = () => {
      if (registered.delete(item) && this.#state === 'active') this.registry.rebuild();
    };
    if (this.#state === 'unloaded') return dispose;
    registered.add(item);
    try {
      if (this.#state === 'active') this.registry.rebuild();
    } catch (error) {
      dispose();
      throw error;
    }
    return dispose;
  }
}
