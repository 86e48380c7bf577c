import fs from 'node:fs';
import path from 'node:path';
import { isHermesError, type PluginPart, type PluginSetup } from '@hermes/plugin-api';
import { AFTER_NEXT_CALL, wrapsTool } from '../plugin/guards';
import type { PythonPlugin, Registered } from '../plugin/python-plugin';
import { PART_NAMES, whyUnserved } from '../plugin/unserved';
import { withTrial } from './trial';

/** A part that the source text shows. It has no name if only running the code would tell it. */
export type SeenPart = Pick<Registered, 'kind'> & { name?: string };

const UNNAMED = '(named when it loads)';

/** What a plugin holds, from its manifest and its source text. None of its code runs. */
export async function listParts(plugin: PythonPlugin, setup: PluginSetup): Promise<PluginPart[]> {
  const { code, isMemoryProvider, manifest } = plugin;
  const module = 'folder' in code ? path.join(code.folder, '__init__.py') : code.target;
  const itself = {
    kind: isMemoryProvider ? 'memory provider' : 'module',
    name: isMemoryProvider ? manifest.name : path.basename(module),
  };
  try {
    return await withTrial(plugin, setup, async (trial) => {
      const seen = await trial.call<SeenPart[]>('list_parts', { code });
      return [
        { ...itself, runs: `${module} with ${trial.interpreter}`, running: true },
        ...toParts(plugin, seen),
      ];
    });
  } catch (error) {
    if (!isHermesError(error)) throw error;
    return [{ ...itself, runs: module, running: false, reason: error.message }];
  }
}

function toParts(
  { code, manifest, isMemoryProvider }: PythonPlugin,
  seen: SeenPart[],
): PluginPart[] {
  const declared: SeenPart[] = [
    ...(manifest.providesTools ?? []).map((name) => ({ kind: 'tool' as const, name })),
    // A memory provider's manifest lists its own methods as hooks.
    ...(isMemoryProvider ? [] : (manifest.providesHooks ?? [])).map((name) => ({
      kind: 'hook' as const,
      name,
    })),
  ];
  const has = (file: string) => 'folder' in code && fs.existsSync(path.join(code.folder, file));
  const unserved = [
    has('dashboard/manifest.json') && 'dashboard',
    manifest.kind === 'model-provider' && 'model-provider',
    isMemoryProvider && has('cli.py') && 'cli.py',
  ].flatMap((name): SeenPart[] => (name ? [{ kind: 'unserved', name }] : []));

  const isDeclared = (kind: string) => declared.some((part) => part.kind === kind);
  const all = [
    ...declared,
    ...seen.filter(({ kind, name }) => name ?? !isDeclared(kind)),
    ...unserved,
  ];
  const unique = new Map(all.map((part) => [`${part.kind} ${part.name ?? ''}`, part]));
  const parts = [...unique.values()].map(({ kind, name }): PluginPart => {
    const reason = name === undefined ? undefined : whyUnserved({ kind, name });
    const part = { kind: PART_NAMES[kind] ?? kind, name: name ?? UNNAMED };
    return reason ? { ...part, running: false, reason } : { ...part, running: true };
  });
  if (all.some(wrapsTool)) parts.push({ kind: 'middleware', ...AFTER_NEXT_CALL, running: false });
  return parts;
}
