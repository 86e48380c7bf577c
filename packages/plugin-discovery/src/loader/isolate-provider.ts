import {
  isRecord,
  type ContextEngine,
  type ContextMessage,
  type MemoryProvider,
  type ProviderKind,
} from '@hermes/plugin-api';
import { withDeadline } from '@hermes/system';
import { LoadError } from '../sources/errors';
import { PROVIDER_KINDS, type Providers } from './providers';

/**
 * Checks what a provider's function gave, and wraps it so that a throw or a hang costs only that
 * call: nothing is recalled, or the messages stay as they are. `report` hears of each such fault.
 */
export function isolateProvider(
  kind: ProviderKind,
  given: unknown,
  timeoutMs: number,
  report: (method: string, error: unknown) => void,
): Providers[ProviderKind] {
  const { noun, methods } = PROVIDER_KINDS[kind];
  if (!isRecord(given) || methods.some((method) => typeof given[method] !== 'function')) {
    const nextStep = `Return an object with ${methods.join(' and ')}.`;
    throw new LoadError('bad-provider', `It gave no ${noun}.`, nextStep);
  }
  const provider = given as unknown as MemoryProvider & ContextEngine;

  async function listOr<Item>(
    method: string,
    run: () => unknown,
    fallback: Item[],
  ): Promise<Item[]> {
    try {
      const result = await withDeadline(timeoutMs, run);
      if (Array.isArray(result)) return result as Item[];
      throw new LoadError('bad-provider', `Its ${method} gave no list.`, 'Return a list.');
    } catch (error) {
      report(method, error);
      return fallback;
    }
  }

  const memory: MemoryProvider = {
    // This one rejects, so that no host tells its user that a note was saved when it was not.
    remember: (...args) =>
      withDeadline(timeoutMs, () => provider.remember(...args)).catch((error: unknown) => {
        report('remember', error);
        throw error;
      }),
    recall: (...args) => listOr('recall', () => provider.recall(...args), []),
  };
  const engine: ContextEngine = {
    fit: <Message extends ContextMessage>(messages: readonly Message[]) =>
      listOr('fit', () => provider.fit([...messages]), [...messages]),
  };
  // A host may use members of a provider that the contract does not have.
  return new Proxy(kind === 'memory' ? memory : engine, {
    has: (isolated, key) => key in isolated || key in provider,
    get(isolated, key) {
      if (Object.hasOwn(isolated, key)) return Reflect.get(isolated, key) as unknown;
      const member: unknown = Reflect.get(provider, key);
      return typeof member === 'function' ? (member.bind(provider) as unknown) : member;
    },
  });
}
