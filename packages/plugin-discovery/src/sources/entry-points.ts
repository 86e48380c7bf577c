import fs from 'node:fs';
import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import { isFolder } from '@hermes/system';
import { findIndexFile, readPackageJson, resolveEntry, resolveInside } from './entry-module';
import { errorAt } from './errors';
import { findManifestFile, offerFolder, readManifest, type Search } from './formats';
import { blankCandidate, define, toProblem, type Candidate } from './found-plugin';
import { NativePlugin } from './native-format';

/** The key in package.json that maps plugins' names to their modules. */
export const ENTRY_POINT_KEY = 'hermes_agent.plugins';

/** The plugins that a package declares as entry points. */
export async function pluginsOfPackage(folder: string, search: Search): Promise<Candidate[]> {
  const key = search.options.entryPointKey ?? ENTRY_POINT_KEY;
  // An entry point already says where native code is, so only the host's formats are asked.
  const readers = search.readers.filter(({ format }) => format.name !== 'native');
  let realPath = folder;
  const blank = (name: string) => blankCandidate(name, 'entrypoint', folder, realPath);
  const file = path.join(folder, 'package.json');
  const cause = `"${key}" must map each plugin's name to its module.`;
  const badKey = () =>
    errorAt({ file }, 'bad-package', cause, 'Correct it, or uninstall the package.');

  let json, declared;
  try {
    json = readPackageJson(folder);
    realPath = fs.realpathSync(folder);
    declared = json[key] ?? {};
    if (!isRecord(declared)) throw badKey();
  } catch (error) {
    return [{ ...blank(path.basename(folder)), ...toProblem(error), isFailedSource: !json }];
  }

  const manifestFile = findManifestFile(folder);
  const candidates: Candidate[] = [];
  for (const [name, entry] of Object.entries(declared)) {
    const plugin: Candidate = { ...blank(name), packageName: stringOrEmpty(json.name) };
    try {
      const manifest = manifestFile ? await readManifest(manifestFile, search.cache) : undefined;
      plugin.manifest = manifest ?? plugin.manifest;
      if (typeof entry !== 'string') throw badKey();
      const target = resolveInside(folder, entry);
      const read =
        isFolder(target) &&
        !findIndexFile(target) &&
        (await offerFolder({ ...plugin, path: target }, manifest, { ...search, readers }));
      if (read) Object.assign(plugin, read);
      else define(plugin, new NativePlugin(folder, plugin.manifest, resolveEntry(folder, entry)));
    } catch (error) {
      Object.assign(plugin, toProblem(error));
    }
    plugin.manifest = {
      ...plugin.manifest,
      name,
      version: plugin.manifest.version || stringOrEmpty(json.version),
      description: plugin.manifest.description || stringOrEmpty(json.description),
    };
    candidates.push(plugin);
  }
  return candidates;
}

function stringOrEmpty(value: unknown): string {
  return typeof value === 'string' ? value : '';
}
