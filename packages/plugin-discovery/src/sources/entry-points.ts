import fs from 'node:fs';
import path from 'node:path';
import type { Cache } from '@hermes/config';
import { errorMessage, isRecord } from '@hermes/plugin-api';
import { LoadError } from './errors';
import { findEntryModule, readPackageJson } from './entry-module';
import { blankManifest, type Candidate } from './found-plugin';
import { packagesMentioning } from './installed-packages';
import { MANIFEST_FILES, readManifest } from './manifest';

export const ENTRY_POINT_KEY = 'hermes_agent.plugins';

/** The plugins that packages in these node_modules folders declare under `key`. */
export async function findEntryPoints(
  modules: string[],
  key: string,
  cache: Cache,
): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const folder of modules.flatMap((each) => packagesMentioning(each, JSON.stringify(key)))) {
    candidates.push(...(await pluginsOfPackage(folder, key, cache)));
  }
  return candidates;
}

export async function pluginsOfPackage(
  folder: string,
  key: string,
  cache: Cache,
): Promise<Candidate[]> {
  const place = { source: 'entrypoint', path: folder, realPath: fs.realpathSync.native(folder) };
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
    const name = path.basename(folder);
    return [{ ...place, name, manifest: blankManifest(name), problem: errorMessage(error) }];
  }

  const manifestFile = MANIFEST_FILES.map((file) => path.join(folder, file)).find(fs.existsSync);
  const candidates: Candidate[] = [];
  for (const [name, entry] of Object.entries(declared)) {
    const candidate: Candidate = {
      ...place,
      name,
      packageName: textOf(json.name),
      manifest: blankManifest(name),
    };
    try {
      const manifest = manifestFile ? await readManifest(manifestFile, cache) : candidate.manifest;
      candidate.manifest = {
        ...manifest,
        name,
        version: manifest.version || textOf(json.version),
        description: manifest.description || textOf(json.description),
      };
      if (typeof entry !== 'string') throw badKey();
      candidate.code = findEntryModule(folder, entry);
    } catch (error) {
      candidate.problem = errorMessage(error);
    }
    candidates.push(candidate);
  }
  return candidates;
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}
