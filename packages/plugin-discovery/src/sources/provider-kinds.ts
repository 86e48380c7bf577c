import type { ProviderKind } from '@hermes/plugin-api';

/** For each kind: its name in messages, where the config chooses it, and the methods that it needs. */
export const PROVIDER_KINDS = {
  memory: {
    noun: 'memory provider',
    option: 'memoryProvider',
    section: 'memory',
    key: 'provider',
    methods: ['remember', 'recall'],
  },
  context_engine: {
    noun: 'context engine',
    option: 'contextEngine',
    section: 'context',
    key: 'engine',
    methods: ['fit'],
  },
} as const;

export const PROVIDER_KIND_NAMES = Object.keys(PROVIDER_KINDS) as ProviderKind[];

/** Whether a word names a kind of provider, and so also the folder that holds those. */
export function isProviderKind(word: string | undefined): word is ProviderKind {
  return word !== undefined && Object.hasOwn(PROVIDER_KINDS, word);
}
