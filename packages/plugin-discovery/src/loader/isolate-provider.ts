import {
  isRecord,
  type ContextEngine,
  type ContextMessage,
  type MemoryProvider,
  type ProviderKind,
} from '@hermes/plugin-api';
import type { Secrets } from '@hermes/plugin-runtime';
import { withDeadline } from '@hermes/system';
import { LoadError } from '../sources/errors';
import { PROVIDER_KINDS } from '../sources/provider-kinds';

/** The provider of each kind. */
export interface Providers {
  memory: MemoryProvider;
  context_engine: ContextEngine;
}

/**
 * Checks what a provider's function returned, and wraps it so that a throw or a hang affects only
 * that call: nothing is recalled, or the messages stay as they are. Such faults go to `report`.
 */
export function isolateProvider(
  kind: ProviderKind,
  returned: unknown,
  timeoutMs: number,
  report: (method: string, error: unknown, user?: string) => void,
  { mask }: Secrets,
): Providers[ProviderKind] {
  const { noun, methods } = PROVIDER_KINDS[kind];
  if (!isRecord(returned) || methods.some((method) => typeof returned[method] !== 'function')) {
    const nextStep = `Return an object with ${methods.join(' and ')}.`;
    throw new LoadError('bad-provider', `It returned no ${noun}.`, nextStep);
  }
  const provider = returned as unknown as MemoryProvider & ContextEngine;

  async function listOr<Item>(
    method: string,
    run: () => unknown,
    fallback: Item[],
    user?: string,
  ): Promise<Item[]> {
    try {
      const result = await withDeadline(timeoutMs, run);
      if (Array.isArray(result)) return result as Item[];
      throw new LoadError('bad-provider', `Its ${method} returned no list.`, 'Return a list.');
    } catch (error) {
      report(method, error, user);
      return fallback;
    }
  }

  /** This one rejects, so that no host tells its user that a note was saved or erased when it was not. */
  async function write(method: string, run: () => unknown, user?: string): Promise<void> {
    try {
      await withDeadline(timeoutMs, run);
    } catch (error) {
      report(method, error, user);
      throw error;
    }
  }

  const memory: MemoryProvider = {
    remember: (text, ...rest) =>
      write('remember', () => provider.remember(mask(text), ...rest), rest[0]?.scope),
    recall(query, ...rest) {
      const recall = async () => mask(await provider.recall(mask(query), ...rest));
      return listOr('recall', recall, [], rest[0]?.scope);
    },
    ...(provider.forget && {
      forget: (options) => write('forget', () => provider.forget?.(options), options.scope),
    }),
  };
  const engine: ContextEngine = {
    fit: <Message extends ContextMessage>(messages: readonly Message[]) =>
      listOr('fit', () => provider.fit([...messages]), [...messages]),
  };
  return { ...(kind === 'memory' ? memory : engine), close: () => provider.close?.() };
}
