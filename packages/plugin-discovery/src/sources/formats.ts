import fs from 'node:fs';
import path from 'node:path';
import type { Format, FormatContext, Manifest, ProviderKind } from '@hermes/plugin-api';
import { openCache, readTextFile, type Cache } from '@hermes/system';
import { findPackageVersion } from './entry-module';
import { LoadError } from './errors';
import { blankCandidate, define, toProblem, type Candidate } from './found-plugin';
import { NATIVE, NATIVE_FALLBACK } from './native-format';
import type { PluginConfig, ResolvedOptions } from './options';

export const MANIFEST_FILES = ['plugin.yaml', 'plugin.yml'];
const MAX_MANIFEST_BYTES = 2 ** 20;

/** One pass over the sources. */
export interface Search {
  options: ResolvedOptions;
  entries: PluginConfig['entries'];
  /** The enabled plugins and the chosen memory provider. */
  wanted: readonly string[];
  cache: Cache;
  /** The formats, in the order in which a folder is offered to them. */
  readers: { format: Format; context: FormatContext }[];
  /** Set while looking in the folder of this kind of provider. */
  kind?: ProviderKind;
}

/** A folder in one of the sources. */
export interface Folder {
  name: string;
  source: string;
  path: string;
  realPath: string;
  /** The name of its plugin.yaml, if it has one. */
  manifestFile?: string;
  /** Why it cannot be read. */
  error?: unknown;
}

export function createSearch(
  options: ResolvedOptions,
  config: PluginConfig = {},
  cache = openCache(),
): Search {
  const { home, cwd, env, formats = [] } = options;
  const readers = [NATIVE, ...formats, NATIVE_FALLBACK].map((format) => {
    const cacheDir = options.cache ? path.join(home, 'cache', `format-${format.name}`) : undefined;
    const settings = config.formats?.[format.name] ?? {};
    return { format, context: { home, cwd, env, cacheDir, settings } };
  });
  const { enabled = [], disabled = [], memoryProvider = [] } = config;
  const wanted = enabled.filter((name) => !disabled.includes(name)).concat(memoryProvider);
  return { options, wanted, entries: config.entries, cache, readers };
}

/**
 * Reads a folder in exactly one format, or returns `undefined` if it is no plugin.
 * A plugin in a category has a `fixedName`, whatever its manifest says.
 */
export async function readFolder(
  folder: Folder,
  search: Search,
  fixedName?: string,
): Promise<Candidate | undefined> {
  const plugin = await readAs(undefined, folder, search);
  if (!plugin) return undefined;
  const name = (plugin.name = fixedName ?? plugin.manifest.name);

  const chosen = search.entries?.[search.kind ? `${search.kind}/${name}` : name]?.format;
  if (typeof chosen !== 'string' || chosen === plugin.format) return plugin;
  const asChosen = await readAs(chosen, folder, search);
  // The name stays, because the choice is stored under it.
  return asChosen && { ...asChosen, name };
}

/** With an `await` here, V8 would spend a fifth of a large listing's time on optimising this. */
function readAs(
  chosen: string | undefined,
  folder: Folder,
  search: Search,
): Promise<Candidate | undefined> {
  if (!folder.manifestFile) return offerFolder(folder, undefined, search, chosen);
  return readManifest(folder.path + path.sep + folder.manifestFile, search.cache).then(
    (manifest) => offerFolder(folder, manifest, search, chosen),
    (error: unknown) => offerFolder({ ...folder, error }, undefined, search, chosen),
  );
}

/** Offers a folder to each format in turn. If the user has `chosen` one, only that one counts. */
export async function offerFolder(
  folder: Folder,
  manifest: Manifest | undefined,
  { readers, kind: provider }: Search,
  chosen?: string,
): Promise<Candidate | undefined> {
  const plugin = blankCandidate(folder.name, folder.source, folder.path, folder.realPath);
  if (folder.error) return { ...plugin, ...toProblem(folder.error) };
  if (manifest) {
    manifest = plugin.manifest = manifest.name ? manifest : { ...manifest, name: folder.name };
  }
  let declaredHooks: Candidate['declaredHooks'];
  try {
    let files: string[] | undefined;
    for (const { format, context } of readers) {
      // The first format asks for files by name, which is several times quicker than a listing.
      if (format !== NATIVE) files ??= fs.readdirSync(folder.path);
      const offered = { path: folder.path, files: files ?? [], manifest, format: chosen, provider };
      declaredHooks = format.declaredHooks?.bind(format, offered);
      const result = format.read(offered, context);
      // An await for each of a thousand folders would slow a listing down.
      const read = result && 'then' in result ? await result : result;
      if (read && read.format === (chosen ?? read.format)) return withVersion(define(plugin, read));
    }
    if (chosen === undefined) return undefined;
    throw new LoadError(
      'unknown-format',
      `This host cannot read ${folder.path} in the format "${chosen}".`,
      'Correct or delete its "format" in plugins.entries.',
    );
  } catch (error) {
    return { ...plugin, ...toProblem(error), ...(declaredHooks && { declaredHooks }) };
  }
}

/** A native plugin that is also a package need state its version only in package.json. */
function withVersion(plugin: Candidate): Candidate {
  if (plugin.format !== 'native' || plugin.manifest.version) return plugin;
  const version = findPackageVersion(plugin.path);
  return version ? { ...plugin, manifest: { ...plugin.manifest, version } } : plugin;
}

/** The plugins that the formats' own package managers have installed. */
export async function findFormatPackages(
  { readers, wanted }: Search,
  found: readonly Candidate[],
): Promise<Candidate[]> {
  const names = new Set(found.map(({ name }) => name));
  const sought = wanted.filter((name) => !names.has(name));
  const candidates: Candidate[] = [];
  for (const { format, context } of readers) {
    try {
      for (const plugin of (await format.findInstalled?.(context, sought)) ?? []) {
        const blank = blankCandidate(plugin.manifest.name, 'entrypoint', plugin.path);
        candidates.push(define({ ...blank, packageName: plugin.path }, plugin));
      }
    } catch (error) {
      const blank = blankCandidate(`${format.name}-packages`, 'entrypoint');
      candidates.push({ ...blank, format: format.name, ...toProblem(error), isFailedSource: true });
    }
  }
  return candidates;
}

/** Reads a plugin.yaml. The parser loads only if the cache lacks this text. */
export async function readManifest(file: string, cache: Cache): Promise<Manifest> {
  const text = readTextFile(file, { maxBytes: MAX_MANIFEST_BYTES });
  if (text === undefined)
    throw new LoadError('bad-manifest', `${file} is a link to nothing.`, 'Fix the link.');
  return cache.remember(text, async () => {
    const { parseManifest } = await import('./manifest-schema');
    return parseManifest(text, file);
  });
}

/** The path of a folder's plugin.yaml, if it has one. */
export function findManifestFile(folder: string): string | undefined {
  return MANIFEST_FILES.map((file) => path.join(folder, file)).find(fs.existsSync);
}
