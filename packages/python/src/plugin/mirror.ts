import { parseMarkdown } from '@hermes/config';
import { errorMessage, isHermesError, type Dispose, type ToolInvocation } from '@hermes/plugin-api';
import { readTextFile } from '@hermes/system';
import { registerCommand } from './commands';
import { AFTER_NEXT_CALL, isGuard, registerGuard, wrapsTool } from './guards';
import { ROUTES } from './hook-routes';
import type { Registered } from './python-plugin';
import type { RunningPlugin } from './running-plugin';
import { PART_NAMES, whyUnsupported } from './unsupported';

/** Runs one of a memory provider's tools. */
export type RunMemoryTool = (
  name: string,
  args: object,
  invocation: ToolInvocation,
) => Promise<unknown>;

/** Keeps what is registered with the host the same as what the plugin has registered in Python. */
export class Mirror {
  readonly #active = new Map<string, Dispose>();
  readonly #skills: Promise<void>[] = [];

  constructor(
    private readonly running: RunningPlugin,
    private readonly runMemoryTool?: RunMemoryTool,
  ) {}

  /** Resolves when the skills, whose files must be read first, are registered too. */
  async settled(): Promise<void> {
    await Promise.all(this.#skills.splice(0));
  }

  update(): void {
    const wanted = this.#wanted(this.running.registered);
    for (const [key, dispose] of this.#active) {
      if (wanted.has(key)) continue;
      dispose();
      this.#active.delete(key);
    }
    for (const [key, register] of wanted) {
      if (this.#active.has(key)) continue;
      try {
        this.#active.set(key, register());
      } catch (error) {
        // The Python Hermes accepts names that the host rejects. The rest of the plugin still runs.
        if (!isHermesError(error)) throw error;
        this.running.ctx.log.warn(error.message);
        this.#active.set(key, () => undefined);
      }
    }
  }

  #wanted(items: readonly Registered[]): Map<string, () => Dispose> {
    const { running } = this;
    const wanted = new Map<string, () => Dispose>();
    for (const route of ROUTES) {
      const isNeeded = route.tracksSession ?? route.fires.some((hook) => running.has(hook));
      if (isNeeded) wanted.set(route.hook, () => route.register(running));
    }
    const slashCommands = new Set(
      items.filter(({ kind }) => kind === 'command').map(({ name }) => name),
    );
    // Middleware runs before the hooks.
    const ordered = items.toSorted(
      (a, b) => Number(b.kind === 'middleware') - Number(a.kind === 'middleware'),
    );
    for (const item of ordered) {
      if (item.isAvailable === false || (item.kind === 'cli' && slashCommands.has(item.name)))
        continue;
      wanted.set(JSON.stringify(item), () => this.#register(item) ?? (() => undefined));
    }
    return wanted;
  }

  #register(item: Registered): Dispose | undefined {
    const { running } = this;
    const { kind, name } = item;
    // The code after `next_call` may redact secrets, so this is logged as a warning.
    if (wrapsTool(item))
      running.ctx.log.warn(
        `The middleware ${AFTER_NEXT_CALL.name} does not run. ${AFTER_NEXT_CALL.reason}`,
      );
    if (isGuard(item)) return registerGuard(running, item);
    if (kind === 'tool' || kind === 'memoryTool') return this.#registerTool(item);
    if (kind === 'command' || kind === 'cli') return registerCommand(running, item);
    if (kind === 'skill') return this.#registerSkill(item);
    const reason = whyUnsupported(item);
    if (reason)
      running.ctx.log.info(`The ${PART_NAMES[kind] ?? kind} ${name} does not run. ${reason}`);
    return undefined;
  }

  #registerTool({ kind, name, description = '', parameters = {} }: Registered): Dispose {
    const { running, runMemoryTool } = this;
    return running.ctx.registerTool({
      name,
      description,
      parameters,
      handler(args: object, invocation: ToolInvocation) {
        if (kind === 'memoryTool') return runMemoryTool?.(name, args, invocation);
        const { sessionId } = invocation;
        const { userMessage } = running.sessions.of(invocation);
        const keywords = {
          task_id: sessionId,
          session_id: sessionId,
          user_task: userMessage || null,
        };
        return running.process.call(
          'run_tool',
          { name, args, keywords },
          running.optionsFor(invocation, invocation),
        );
      },
    });
  }

  #registerSkill({ name, description: given, path = '' }: Registered): Dispose {
    const { ctx } = this.running;
    const described = given ? Promise.resolve(given) : describeSkill(path);
    const registered = described
      .catch((error: unknown) => {
        ctx.log.warn(`The skill ${name} has no description. ${errorMessage(error)}`);
        return '';
      })
      // As in the Python Hermes, a plugin's skill is read on request and not listed in the prompt.
      .then((description) => ctx.registerSkill({ name, description, path, unlisted: true }));
    this.#skills.push(registered.then(() => undefined));
    return () => void registered.then((dispose) => dispose());
  }
}

async function describeSkill(file: string): Promise<string> {
  const text = readTextFile(file, { maxBytes: 2 ** 20 }) ?? '';
  return (await parseMarkdown(text, file)).description;
}
