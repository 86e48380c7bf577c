import fs from 'node:fs';
import path from 'node:path';
import { fileError, type Cache } from '@hermes/config';
import { errorCode, errorMessage } from '@hermes/plugin-api';
import { findEntryModule } from './entry-module';
import { blankManifest, type Candidate } from './found-plugin';
import { MANIFEST_FILES, readManifest } from './manifest';

export const PROVIDER_FOLDERS = ['memory', 'context_engine'];

const NEVER_A_PLUGIN = /^(\.|node_modules$|__pycache__$)/;

interface Folder {
  name: string;
  path: string;
  realPath: string;
  manifestFile?: string;
  /** Why it cannot be read. */
  problem?: string;
}

/** Finds the plugins of one source's folders. Reads manifests, and runs no code. */
export class FolderScanner {
  constructor(
    private readonly source: string,
    private readonly cache: Cache,
  ) {}

  /** A folder of plugins and categories. A folder that the host named may be one plugin itself. */
  async scan(
    location: string,
    { mayBePlugin = false, categories = true } = {},
  ): Promise<Candidate[]> {
    const root = openFolder(location, path.basename(location));
    if (!root) return [];
    if (root.problem || (mayBePlugin && root.manifestFile)) return [await this.#describe(root)];

    const candidates: Candidate[] = [];
    for (const folder of subfolders(root)) {
      if (categories && PROVIDER_FOLDERS.includes(folder.name)) continue;
      if (isPlugin(folder)) {
        candidates.push(await this.#describe(folder));
      } else if (categories) {
        for (const member of subfolders(folder).filter(isPlugin)) {
          candidates.push(await this.#describe(member, `${folder.name}/${member.name}`));
        }
      }
    }
    return candidates;
  }

  async #describe(folder: Folder, fixedName?: string): Promise<Candidate> {
    const candidate: Candidate = {
      name: fixedName ?? folder.name,
      source: this.source,
      path: folder.path,
      realPath: folder.realPath,
      manifest: blankManifest(folder.name),
      problem: folder.problem,
    };
    const { manifestFile } = folder;
    if (!manifestFile) return candidate;
    try {
      const manifest = await readManifest(`${folder.path}${path.sep}${manifestFile}`, this.cache);
      candidate.manifest = manifest.name ? manifest : { ...manifest, name: folder.name };
      candidate.name = fixedName ?? candidate.manifest.name;
      candidate.code = findEntryModule(folder.path, manifest.entry);
    } catch (error) {
      candidate.problem = errorMessage(error);
    }
    return candidate;
  }
}

/** An unreadable folder counts too, so that it gets a row. */
function isPlugin(folder: Folder): boolean {
  return folder.problem !== undefined || folder.manifestFile !== undefined;
}

function subfolders(parent: Folder): Folder[] {
  return fs.readdirSync(parent.path, { withFileTypes: true }).flatMap((entry) => {
    const isLink = entry.isSymbolicLink();
    if (NEVER_A_PLUGIN.test(entry.name) || !(isLink || entry.isDirectory())) return [];
    const realPath = isLink ? undefined : parent.realPath + path.sep + entry.name;
    return openFolder(parent.path + path.sep + entry.name, entry.name, realPath, isLink) ?? [];
  });
}

function openFolder(
  location: string,
  name: string,
  knownRealPath?: string,
  isLink = false,
): Folder | undefined {
  try {
    // Listing a folder costs several times as much as asking for one name.
    const isUsual = fs.existsSync(`${location}${path.sep}plugin.yaml`);
    const names = isUsual ? ['plugin.yaml'] : fs.readdirSync(location);
    const manifestFile = MANIFEST_FILES.find((file) => names.includes(file));
    const realPath = knownRealPath ?? fs.realpathSync.native(location);
    return { name, path: location, realPath, manifestFile };
  } catch (error) {
    const code = errorCode(error);
    if (code === 'ENOTDIR' || (code === 'ENOENT' && !isLink)) return undefined;
    const problem = fileError(isLink ? 'follow the link' : 'read', location, error).message;
    return { name, path: location, realPath: location, problem };
  }
}
