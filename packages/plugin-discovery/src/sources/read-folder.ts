import path from 'node:path';
import { findEntryModule, findIndexFile } from './entry-module';
import { LoadError } from './errors';
import { foreignFields, readForeign } from './formats';
import { blankCandidate, toProblem, type Candidate, type Search } from './found-plugin';
import { readManifest } from './manifest';
import { skillFiles } from './skills';

/** A folder in one of the sources. */
export interface Folder {
  name: string;
  source: string;
  path: string;
  realPath: string;
  /** The name of its plugin.yaml, if it has one. */
  manifestFile?: string;
  /** Why it cannot be read. */
  error?: Error;
}

/**
 * Reads a folder in exactly one format, or gives `undefined` if it is no plugin.
 * A plugin in a category has a `fixedName`, whatever its manifest says.
 */
export async function readFolder(
  folder: Folder,
  search: Search,
  fixedName?: string,
): Promise<Candidate | undefined> {
  const plugin = await readAs(undefined, folder, search);
  if (!plugin) return undefined;
  plugin.name = fixedName ?? plugin.manifest.name;

  const key = search.provider ? `${search.provider}/${plugin.name}` : plugin.name;
  const chosen = search.config.entries?.[key]?.format;
  if (typeof chosen !== 'string' || chosen === plugin.format) return plugin;
  const asChosen = await readAs(chosen, folder, search);
  // The name stays, as the choice is stored under it.
  return asChosen && { ...asChosen, name: plugin.name };
}

async function readAs(
  format: string | undefined,
  folder: Folder,
  search: Search,
): Promise<Candidate | undefined> {
  const plugin = blankCandidate(folder.name, folder.source, folder.path, folder.realPath);
  try {
    if (folder.error) throw folder.error;
    let manifest;
    if (folder.manifestFile) {
      manifest = await readManifest(folder.path + path.sep + folder.manifestFile, search.cache);
      manifest = plugin.manifest = manifest.name ? manifest : { ...manifest, name: folder.name };
    }

    // An entry in package.json comes after the formats, as it is often meant for another agent.
    const index = manifest && !manifest.entry ? findIndexFile(folder.path) : undefined;
    if (format ? format !== 'native' : !(manifest?.entry ?? index)) {
      const foreign = await readForeign({ path: folder.path, manifest, format }, search);
      if (foreign) return { ...plugin, ...foreignFields(foreign, plugin.manifest.name) };
      if (!manifest) return undefined;
    }

    plugin.code = findEntryModule(folder.path, manifest?.entry, index);
    if (plugin.code !== undefined) return plugin;
    const { providesHooks, providesTools, providesCommands } = plugin.manifest;
    const needsCode = [providesHooks, providesTools, providesCommands].flat().length > 0;
    if (!needsCode && skillFiles(folder.path).length > 0) return plugin;
    throw new LoadError('no-code', `${folder.path} has no code.`, 'Add an index.js or index.ts.');
  } catch (error) {
    return { ...plugin, ...toProblem(error) };
  }
}
