import { memoryScopeOf, type MemoryProvider } from '@hermes/plugin-api';
import type { Holder } from '../store/holders';

/** A provider that is limited to one session's scope. The scope is read after `beforeUse`, at each call. */
export function scopedMemory(
  provider: MemoryProvider,
  session: Holder,
  beforeUse: () => Promise<unknown> | undefined,
): MemoryProvider {
  async function currentScope() {
    await beforeUse();
    const scope = memoryScopeOf(session.payload);
    if (scope === undefined) session.onOwnerData();
    return scope;
  }
  return {
    remember: async (text) => provider.remember(text, { scope: await currentScope() }),
    recall: async (query, options) =>
      provider.recall(query, { ...options, scope: await currentScope() }),
  };
}
