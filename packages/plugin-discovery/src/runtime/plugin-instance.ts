import {
  errorMessage,
  isRecord,
  type Dispose,
  type HookTable,
  type PluginContext,
  type ProviderContext,
  type Tool,
} from '@hermes/plugin-api';
import { didYouMean } from '../catalog/names';
import { DEFAULT_TIMEOUTS, withDeadline, type Timeouts } from './deadline';
import type { Handler } from './dispatcher';
import { ManagerError } from './errors';
import type {
  RegisteredCommand,
  RegisteredTool,
  Registrations,
  Registry,
} from './registry';

const NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.:-]*$/u;

function refuse(problem: string, nextStep: string): never {
  throw new ManagerError('bad-registration', problem, nextStep);
}

function check(kind: string, name: unknown, handler: unknown): void {
  if (typeof name !== 'string' || !NAME.test(name)) {
    refuse(`"${String(name)}" is not a valid ${kind} name.`, 'Use letters, digits, "-" and "_".');
  }
  if (typeof handler !== 'function') {
    refuse(`The ${kind} "${name}" has no handler.`, 'Give it a function.');
  }
}

/** One loaded plugin: what it registered, and how to take all of that back. */
export class PluginInstance implements Registrations {
  readonly handlers = new Set<Handler>();
  readonly tools = new Set<RegisteredTool>();
  readonly commands = new Set<RegisteredCommand>();
  readonly context: PluginContext<HookTable>;
  #unloadCallbacks: (() => unknown)[] = [];
  #state: 'loading' | 'active' | 'unloaded' = 'loading';

  constructor(
    readonly name: string,
    base: ProviderContext,
    private readonly registry: Registry,
    private readonly timeouts: Timeouts,
  ) {
    const plugin = name;
    const methods: Omit<PluginContext<HookTable>, keyof ProviderContext> = {
      registerHook: (hook, run, { observer = false, timeoutMs } = {}) => {
        check('hook', hook, run);
        const names = Object.keys(registry.hooks);
        if (!names.includes(hook)) {
          refuse(
            `This host has no hook "${hook}".`,
            didYouMean(hook, names) ?? `It has ${names.join(', ')}.`,
          );
        }
        timeoutMs ??= timeouts.hook ?? registry.hooks[hook]?.timeoutMs ?? DEFAULT_TIMEOUTS.hook;
        return this.#add(this.handlers, { plugin, hook, run, observer, timeoutMs });
      },
      registerTool: (tool) => {
        check('tool', tool.name, tool.handler);
        if (!isRecord(tool.parameters)) {
          refuse(`The tool "${tool.name}" has no parameters.`, 'Give it a JSON Schema.');
        }
        const { name, description, parameters } = tool;
        const handler = (tool as Tool).handler.bind(tool);
        return this.#add(this.tools, { name, description, parameters, handler, plugin });
      },
      registerCommand: (command) => {
        const bare =
          typeof command.name === 'string' ? command.name.replace(/^\//, '') : command.name;
        check('command', bare, command.handler);
        const handler = command.handler.bind(command);
        return this.#add(this.commands, {
          name: bare,
          description: command.description,
          handler,
          plugin,
        });
      },
      onUnload: (callback) => {
        this.#unloadCallbacks.push(callback);
        // A plugin that ran past its deadline may still open things.
        if (this.#state === 'unloaded') void this.unload();
      },
    };
    // Assigned, not spread: spreading would read `dataDir`, and so make it.
    this.context = Object.assign(base, methods);
  }

  /** From now on a registration takes effect at once. */
  activate(): void {
    this.#state = 'active';
  }

  async unload(): Promise<void> {
    this.#state = 'unloaded';
    for (const registered of [this.handlers, this.tools, this.commands]) registered.clear();
    this.registry.rebuild();
    for (const callback of this.#unloadCallbacks.splice(0).reverse()) {
      await withDeadline(this.timeouts.load ?? DEFAULT_TIMEOUTS.load, () => callback()).catch(
        (error: unknown) => this.context.log.error(`onUnload failed: ${errorMessage(error)}`),
      );
    }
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
