import { memoryScopeOf, type MemoryProvider, type SessionPayload } from '@hermes/plugin-api';

/** A provider that is limited to one session's scope. The scope is read after `beforeUse`, at each call. */
export function scopedMemory(
  provider: MemoryProvider,
  session: SessionPayload,
  beforeUse: () => Promise<unknown> | undefined,
): MemoryProvider {
  return {
    async remember(text) {
      await beforeUse();
      await provider.remember(text, { scope: memoryScopeOf(session) });
    },
    async recall(query, options) {
      await beforeUse();
      return provider.recall(query, { ...options, scope: memoryScopeOf(session) });
    },
  };
}
