import fs from 'node:fs';
import path from 'node:path';
import { ignoring, listFolder, readTextFile } from '@hermes/system';

const PLUGINS = 'hermes_agent.plugins';
const MEMORY_PROVIDERS = 'hermes_agent.memory_providers';
const UNUSABLE = ['EACCES', 'EISDIR', 'bad-encoding', 'not-a-file', 'too-large'];

/** A plugin that pip has installed. */
export interface EntryPoint {
  name: string;
  /** `module` or `module:attribute`. */
  target: string;
  isMemoryProvider: boolean;
  /** The folder of its distribution's metadata. */
  path: string;
  version: string;
  description: string;
}

/** Reads the entry points in these folders. As in Python, the first of each name wins. */
export function findEntryPoints(folders: readonly string[]): EntryPoint[] {
  const found = new Map<string, EntryPoint>();
  for (const folder of folders) {
    for (const name of readIfPossible(folder, listFolder) ?? []) {
      if (!name.endsWith('.dist-info') && !name.endsWith('.egg-info')) continue;
      for (const entry of entryPointsOf(folder + path.sep + name)) {
        const key = `${entry.isMemoryProvider}:${entry.name}`;
        if (!found.has(key)) found.set(key, entry);
      }
    }
  }
  return [...found.values()];
}

function entryPointsOf(distribution: string): EntryPoint[] {
  const text = readMetadata(distribution, 'entry_points.txt');
  if (!text?.includes('hermes_agent.')) return [];
  const metadata = readMetadata(distribution, 'METADATA') ?? readMetadata(distribution, 'PKG-INFO');
  const [headers = ''] = (metadata ?? '').split(/\r?\n\r?\n/, 1);
  const header = (name: string) =>
    new RegExp(`^${name}:(.*)`, 'im').exec(headers)?.[1]?.trim() ?? '';
  const details = {
    path: distribution,
    version: header('Version'),
    description: header('Summary'),
  };

  const entries: EntryPoint[] = [];
  let group;
  for (const line of text.split('\n')) {
    group = /^\s*\[(.+)\]/.exec(line)?.[1] ?? group;
    const [, name, target] =
      /^\s*([^\s#;=][^=]*)=\s*([^\s:[]+(?:\s*:\s*[^\s[]+)?)/.exec(line) ?? [];
    if (!name || !target || (group !== PLUGINS && group !== MEMORY_PROVIDERS)) continue;
    const isMemoryProvider = group === MEMORY_PROVIDERS;
    entries.push({
      ...details,
      name: name.trimEnd(),
      target: target.replace(/\s/g, ''),
      isMemoryProvider,
    });
  }
  return entries;
}

function readMetadata(distribution: string, name: string): string | undefined {
  return readIfPossible(distribution + path.sep + name, readTextFile);
}

/**
 * A damaged package, or one that Python could not read either, must not hide the others. A failure
 * that may pass, such as a lack of file descriptors, is thrown.
 */
function readIfPossible<Content>(location: string, read: (location: string) => Content) {
  return fs.existsSync(location) ? ignoring(UNUSABLE, () => read(location)) : undefined;
}
