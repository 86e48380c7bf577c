import { memoryScopeOf, type MemoryProvider, type Store } from '@hermes/plugin-api';
import type { Runtime } from '../runtime';
import type { Identity } from './identity';
import type { Lifetime } from './lifetime';

/** What a host's values are stored under, where a plugin's have its name. */
const HOST = '(host)';

/** A provider that is limited to one session's scope. Each call is a use of the session. */
export function sessionMemory(
  provider: MemoryProvider,
  identity: Identity,
  lifetime: Lifetime,
): MemoryProvider {
  async function currentScope() {
    identity.beforeHostAccess();
    await lifetime.beforeUse();
    return memoryScopeOf(identity.payload);
  }
  return {
    remember: async (text) => provider.remember(text, { scope: await currentScope() }),
    recall: async (query, options) =>
      provider.recall(query, { ...options, scope: await currentScope() }),
  };
}

/** The host's values for one session's conversation. Each call is a use of the session. */
export function sessionStore(
  { stores, secrets }: Runtime,
  identity: Identity,
  lifetime: Lifetime,
): Store {
  function open() {
    identity.beforeHostAccess();
    // The start handlers that this sets off have stores of their own, so there is no need to wait.
    void lifetime.beforeUse();
    return stores.openFor(identity, HOST, secrets.mask);
  }
  return {
    get: async (key) => open().get(key),
    set: async (key, value) => open().set(key, value),
    delete: async (key) => open().delete(key),
    update: async (key, change) => open().update(key, change),
  };
}
