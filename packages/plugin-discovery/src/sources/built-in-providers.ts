/* eslint-disable hermes/one-way-imports -- the build copies these two into this package */
import type { Manifest, ProviderContext, ProviderKind } from '@hermes/plugin-api';
import { blankCandidate, blankManifest, define, type Candidate } from './found-plugin';
import { NativePlugin } from './native-format';

/** Returns a function that makes the provider's row, because each load needs a row of its own. */
function builtIn(
  fields: Pick<Manifest, 'name' | 'kind' | 'version' | 'description' | 'configSchema'>,
  load: () => Promise<{ default: (ctx: ProviderContext) => unknown }>,
): () => Candidate {
  const manifest = { ...blankManifest(fields.name), ...fields };
  const code = async (ctx: ProviderContext) => (await load()).default(ctx);
  return () => define(blankCandidate(fields.name, 'bundled'), new NativePlugin('', manifest, code));
}

/**
 * The providers that every host has, so that a choice made in one works in all. They are code, not
 * files, so that a bundler carries them. A test keeps each manifest equal to its plugin.yaml.
 */
export const BUILT_IN_PROVIDERS: Record<ProviderKind, () => Candidate> = {
  memory: builtIn(
    {
      name: 'notes',
      kind: 'memory',
      version: '1.0.0',
      description: 'Keeps notes in a Markdown file and recalls them by search',
      configSchema: {
        file: {
          type: 'string',
          default: 'memories/notes.md',
          description: 'The Markdown file, absolute or relative to the home',
        },
        limit: { type: 'integer', default: 5, description: 'How many notes to recall at most' },
      },
    },
    () => import('../../../../plugins/memory/notes/index'),
  ),
  context_engine: builtIn(
    {
      name: 'window',
      kind: 'context_engine',
      version: '1.0.0',
      description: 'Keeps the first and the latest messages within a budget',
      configSchema: {
        max_tokens: {
          type: 'integer',
          default: 32000,
          description: 'The budget, at four characters to a token',
        },
        keep_first: {
          type: 'integer',
          default: 1,
          description: 'How many opening messages to keep, besides system messages',
        },
      },
    },
    () => import('../../../../plugins/context_engine/window/index'),
  ),
};
