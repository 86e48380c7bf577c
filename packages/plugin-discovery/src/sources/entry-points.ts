import fs from 'node:fs';
import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import type { Cache } from '@hermes/system';
import { findIndexFile, readPackageJson, resolveEntry, resolveInside } from './entry-module';
import { LoadError } from './errors';
import { foreignFields, readForeign } from './formats';
import { blankCandidate, toProblem, type Candidate, type Search } from './found-plugin';
import { MANIFEST_FILES, readManifest } from './manifest';

/** The key in package.json that maps plugins' names to their modules. */
export const ENTRY_POINT_KEY = 'hermes_agent.plugins';

/** The plugins that a package declares under `key`. With a `search`, they may be of any format. */
export async function pluginsOfPackage(
  folder: string,
  key: string,
  cache: Cache,
  search?: Search,
): Promise<Candidate[]> {
  const realPath = fs.realpathSync(folder);
  const blank = (name: string) => blankCandidate(name, 'entrypoint', folder, realPath);
  const badKey = () =>
    new LoadError(
      'bad-package',
      `${path.join(folder, 'package.json')}: "${key}" must map each plugin's name to its module.`,
      'Correct it, or uninstall the package.',
    );

  let json, declared;
  try {
    json = readPackageJson(folder);
    declared = json[key] ?? {};
    if (!isRecord(declared)) throw badKey();
  } catch (error) {
    return [{ ...blank(path.basename(folder)), ...toProblem(error) }];
  }

  const manifestFile = MANIFEST_FILES.map((file) => path.join(folder, file)).find(fs.existsSync);
  const candidates: Candidate[] = [];
  for (const [name, entry] of Object.entries(declared)) {
    const plugin: Candidate = { ...blank(name), packageName: textOf(json.name) };
    try {
      const manifest = manifestFile ? await readManifest(manifestFile, cache) : undefined;
      plugin.manifest = manifest ?? plugin.manifest;
      if (typeof entry !== 'string') throw badKey();
      const target = resolveInside(folder, entry);
      const mayBeForeign = fs.existsSync(`${target}${path.sep}.`) && !findIndexFile(target);
      const foreign =
        search && mayBeForeign && (await readForeign({ path: target, manifest }, search));
      if (foreign) Object.assign(plugin, foreignFields(foreign, name), { path: target });
      else plugin.code = resolveEntry(folder, entry);
    } catch (error) {
      Object.assign(plugin, toProblem(error));
    }
    plugin.manifest = {
      ...plugin.manifest,
      name,
      version: plugin.manifest.version || textOf(json.version),
      description: plugin.manifest.description || textOf(json.description),
    };
    candidates.push(plugin);
  }
  return candidates;
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}
