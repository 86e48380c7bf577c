import fs from 'node:fs';
import path from 'node:path';
import { isHermesError, type PluginPart, type PluginSetup } from '@hermes/plugin-api';
import type { PythonPlugin, Registered } from '../plugin/python-plugin';
import { PART_NAMES, whyUnsupported } from '../plugin/unsupported';
import { withTemporaryProcess } from './temporary-process';

/** A part that was found in the source text. It has a name only if that is a string literal. */
export type SourcePart = Pick<Registered, 'kind'> & { name?: string };

const UNNAMED = '(named when it loads)';
const ENGINE = { kind: 'unsupported', name: 'register_context_engine' } as const;

/** What a plugin holds, from its manifest and its source text. None of its code runs. */
export async function listParts(plugin: PythonPlugin, setup: PluginSetup): Promise<PluginPart[]> {
  const { code, isMemoryProvider, manifest } = plugin;
  const module = 'folder' in code ? path.join(code.folder, '__init__.py') : code.target;
  const itself = {
    kind: isMemoryProvider ? 'memory provider' : 'module',
    name: isMemoryProvider ? manifest.name : path.basename(module),
  };
  try {
    return await withTemporaryProcess(plugin, setup, async (bridge) => {
      const inSource = await bridge.call<SourcePart[]>('list_parts', { code });
      return [
        { ...itself, runs: `${module} with ${bridge.interpreter}`, running: true },
        ...toParts(plugin, inSource),
      ];
    });
  } catch (error) {
    if (!isHermesError(error)) throw error;
    return [{ ...itself, runs: module, running: false, reason: error.message }];
  }
}

function toParts(plugin: PythonPlugin, inSource: SourcePart[]): PluginPart[] {
  const { code, manifest, isMemoryProvider } = plugin;
  const named = (kind: SourcePart['kind'], names: readonly string[] = []) =>
    names.map((name) => ({ kind, name }));
  const declared = [
    ...named('tool', manifest.providesTools),
    // A memory provider's manifest lists its own methods as hooks.
    ...named('hook', isMemoryProvider ? [] : manifest.providesHooks),
  ];
  const has = (file: string) => 'folder' in code && fs.existsSync(path.join(code.folder, file));
  const unsupported = [
    has('dashboard/manifest.json') && 'dashboard',
    manifest.kind === 'model-provider' && 'model-provider',
    isMemoryProvider && has('cli.py') && 'cli.py',
  ].filter((name) => name !== false);

  const isDeclared = (kind: string) => declared.some((part) => part.kind === kind);
  const all = [
    ...declared,
    ...inSource.filter(({ kind, name }) => name ?? !isDeclared(kind)),
    ...named('unsupported', unsupported),
  ];
  const unique = new Map(all.map((part) => [`${part.kind} ${part.name ?? ''}`, part]));
  const isInSource = (kind: string, name?: string) =>
    inSource.some((part) => part.kind === kind && part.name === name);
  const hasEngine = isInSource(ENGINE.kind, ENGINE.name);
  return [...unique.values()].map(({ kind, name }): PluginPart => {
    // A tool that only the manifest names belongs to the plugin's context engine, if it has one.
    const isOfEngine = hasEngine && kind === 'tool' && !isInSource(kind, name);
    const judged = isOfEngine ? ENGINE : name !== undefined && { kind, name };
    const reason = judged && whyUnsupported(judged);
    const part = { kind: PART_NAMES[kind] ?? kind, name: name ?? UNNAMED };
    return reason ? { ...part, running: false, reason } : { ...part, running: true };
  });
}
