/* eslint-disable hermes/one-way-imports -- the build copies these two into this package */
import type { Manifest, ProviderContext, ProviderKind } from '@hermes/plugin-api';
import { blankCandidate, blankManifest, define, type Candidate } from './found-plugin';
import { NativePlugin } from './native-format';

interface BuiltIn {
  fields: Pick<Manifest, 'name' | 'version' | 'description' | 'configSchema'>;
  load: () => Promise<{ default: (ctx: ProviderContext) => unknown }>;
}

/**
 * The providers that every host has, so that a choice made in one works in all. They are code, not
 * files, so that a bundler carries them. A test keeps each manifest equal to its plugin.yaml.
 */
const BUILT_IN: Record<ProviderKind, BuiltIn> = {
  memory: {
    fields: {
      name: 'notes',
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
    load: () => import('../../../../plugins/memory/notes/index'),
  },
  context_engine: {
    fields: {
      name: 'window',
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
    load: () => import('../../../../plugins/context_engine/window/index'),
  },
};

/** A new row for the built-in provider of a kind. Each load needs its own. */
export function builtInProvider(kind: ProviderKind): Candidate {
  const { fields, load } = BUILT_IN[kind];
  const manifest = { ...blankManifest(fields.name), ...fields, kind };
  const code = async (ctx: ProviderContext) => (await load()).default(ctx);
  const plugin = new NativePlugin('', manifest, code);
  return { ...define(blankCandidate(fields.name, 'bundled'), plugin), kind };
}
