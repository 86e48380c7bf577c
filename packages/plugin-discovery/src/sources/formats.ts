import fs from 'node:fs';
import path from 'node:path';
import type { Format, FormatContext, FormatPlugin, PluginFolder } from '@hermes/plugin-api';
import { LoadError } from './errors';
import { blankCandidate, blankManifest, toProblem } from './found-plugin';
import type { Candidate, Search } from './found-plugin';

function contextFor({ name }: Format, { options, config }: Search): FormatContext {
  const { home, cwd, env, cache } = options;
  const cacheDir = cache ? path.join(home, 'cache', `format-${name}`) : undefined;
  return { home, cwd, env, cacheDir, settings: config.formats?.[name] ?? {} };
}

/** The fields of a plugin's row that its format gives. */
export function foreignFields(
  foreign: FormatPlugin,
  defaultName: string,
): Pick<Candidate, 'format' | 'foreign' | 'manifest'> {
  const given = Object.entries<unknown>(foreign.manifest).filter(([, value]) => value);
  const manifest = { ...blankManifest(defaultName), ...Object.fromEntries(given) };
  return { format: foreign.format, foreign, manifest };
}

/** Offers a folder to the host's formats, in order. Throws if none is the one that the user chose. */
export async function readForeign(
  folder: Omit<PluginFolder, 'files' | 'provider'>,
  search: Search,
): Promise<FormatPlugin | undefined> {
  let files;
  for (const format of search.options.formats ?? []) {
    files ??= fs.readdirSync(folder.path);
    const offered = { ...folder, files, provider: search.provider };
    const plugin = await format.read(offered, contextFor(format, search));
    if (plugin && plugin.format === (folder.format ?? plugin.format)) return plugin;
  }
  if (folder.format === undefined) return undefined;
  throw new LoadError(
    'unknown-format',
    `This host cannot read ${folder.path} in the format "${folder.format}".`,
    'Correct or delete its "format" in plugins.entries.',
  );
}

/** The plugins that the formats' own package managers have installed. */
export async function findInstalled(search: Search): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const format of search.options.formats ?? []) {
    try {
      for (const plugin of (await format.findInstalled?.(contextFor(format, search))) ?? []) {
        const { name } = plugin.manifest;
        const place = blankCandidate(name, 'entrypoint', plugin.path);
        candidates.push({ ...place, ...foreignFields(plugin, name), packageName: plugin.path });
      }
    } catch (error) {
      const place = blankCandidate(`${format.name}-packages`, 'entrypoint');
      candidates.push({ ...place, format: format.name, ...toProblem(error) });
    }
  }
  return candidates;
}
