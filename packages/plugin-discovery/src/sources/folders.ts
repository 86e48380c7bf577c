import fs from 'node:fs';
import path from 'node:path';
import { fileError, hasErrorCode } from '@hermes/system';
import { createSearch, MANIFEST_FILES, readFolder, type Folder, type Search } from './formats';
import { blankCandidate, define, type Candidate, type FoundPlugin } from './found-plugin';
import { NativePlugin } from './native-format';
import type { ResolvedOptions } from './options';
import { isProviderKind } from './provider-kinds';

const NEVER_A_PLUGIN = /^(\.|node_modules$|__pycache__$)/;
// A second dot marks a file that is something else, such as `x.test.ts` or `eslint.config.js`.
const SINGLE_FILE = /^(?!index\.)([^.]+)\.(?:[cm]?js|m?ts)$/;

/**
 * Finds the plugins in a folder of plugins and categories. Reads manifests, and runs no code.
 * With `mayBePlugin`, the path may also be that of one plugin.
 */
export async function scanFolder(
  location: string,
  source: string,
  search: Search,
  mayBePlugin = false,
): Promise<Candidate[]> {
  const name = path.basename(location);
  const root = openFolder({ name, source, path: location });
  if (!root) return mayBePlugin ? readSingleFile(location, source) : [];
  const itself = root.error || mayBePlugin ? await readFolder(root, search) : undefined;
  if (itself) return [{ ...itself, isFailedSource: root.error !== undefined }];

  const candidates: Candidate[] = [];
  for (const entry of entriesOf(root)) {
    if (!search.kind && isProviderKind(entry.name)) continue;
    const folder = openSubfolder(root, entry);
    if (!folder) {
      candidates.push(...readSingleFile(root.path + path.sep + entry.name, source));
      continue;
    }
    const plugin = await readFolder(folder, search);
    if (plugin) candidates.push(plugin);
    else if (!search.kind) candidates.push(...(await scanCategory(folder, search)));
  }
  return candidates;
}

/** Reads one plugin's folder or file, in any of the host's formats, as a listing would. */
export async function readPluginFolder(
  location: string,
  options: ResolvedOptions,
): Promise<FoundPlugin | undefined> {
  const search = createSearch(options);
  const folder = openFolder({ name: path.basename(location), source: 'user', path: location });
  return folder ? readFolder(folder, search) : readSingleFile(location, 'user')[0];
}

async function scanCategory(category: Folder, search: Search): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const entry of entriesOf(category)) {
    const folder = openSubfolder(category, entry);
    const plugin = folder && (await readFolder(folder, search, `${category.name}/${entry.name}`));
    if (plugin) candidates.push(plugin);
  }
  return candidates;
}

function readSingleFile(file: string, source: string): Candidate[] {
  const name = SINGLE_FILE.exec(path.basename(file))?.[1];
  if (name === undefined || !fs.existsSync(file)) return [];
  const plugin = blankCandidate(name, source, file, fs.realpathSync.native(file));
  return [define(plugin, new NativePlugin(file, plugin.manifest, file))];
}

function entriesOf(folder: Folder): fs.Dirent[] {
  return fs
    .readdirSync(folder.path, { withFileTypes: true })
    .filter(({ name }) => !NEVER_A_PLUGIN.test(name));
}

function openSubfolder(parent: Folder, entry: fs.Dirent): Folder | undefined {
  const { name } = entry;
  const isLink = entry.isSymbolicLink();
  if (!isLink && !entry.isDirectory()) return undefined;
  const realPath = isLink ? undefined : parent.realPath + path.sep + name;
  const folder = { name, source: parent.source, path: parent.path + path.sep + name, realPath };
  return openFolder(folder, isLink);
}

/** Returns `undefined` if there is no folder. An unreadable one carries its error into a row. */
function openFolder(
  { name, source, path: location, realPath }: Omit<Folder, 'realPath'> & { realPath?: string },
  isLink = false,
): Folder | undefined {
  try {
    // Listing a folder costs several times as much as asking for one name.
    const hasManifest = fs.existsSync(`${location}${path.sep}plugin.yaml`);
    const names = hasManifest ? ['plugin.yaml'] : fs.readdirSync(location);
    const manifestFile = MANIFEST_FILES.find((file) => names.includes(file));
    realPath ??= fs.realpathSync.native(location);
    return { name, source, path: location, realPath, manifestFile };
  } catch (cause) {
    if (hasErrorCode(cause, 'ENOTDIR') || (hasErrorCode(cause, 'ENOENT') && !isLink)) return;
    const error = fileError(isLink ? 'follow the link' : 'read', location, cause);
    return { name, source, path: location, realPath: location, error };
  }
}
