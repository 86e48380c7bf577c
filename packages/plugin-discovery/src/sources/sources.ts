import path from 'node:path';
import type { Cache } from '@hermes/config';
import { errorMessage } from '@hermes/plugin-api';
import {
  isSwitchedOn,
  type ResolvedOptions,
  type InlinePlugin,
  type PluginSource,
} from './options';
import { ENTRY_POINT_KEY, findEntryPoints } from './entry-points';
import { FolderScanner } from './folders';
import { blankManifest, type Candidate } from './found-plugin';
import { defaultHostDir, modulesBeside } from './installed-packages';

export function userPluginsFolder(home: string): string {
  return path.join(home, 'plugins');
}

function projectIsOn(options: ResolvedOptions): boolean {
  const { projectSwitch = 'HERMES_ENABLE_PROJECT_PLUGINS', env } = options;
  return typeof projectSwitch === 'boolean' ? projectSwitch : isSwitchedOn(env[projectSwitch]);
}

/** Every source, in rising precedence. */
function sourcesOf(options: ResolvedOptions): PluginSource[] {
  const project = path.resolve(options.cwd, options.projectFolder ?? '.hermes', 'plugins');
  const standard: PluginSource[] = [
    { label: 'bundled', find: () => [options.bundled ?? []].flat() },
    { label: 'user', find: () => [userPluginsFolder(options.home)] },
    { label: 'project', find: () => (projectIsOn(options) ? [project] : []) },
    { label: 'entrypoint', find: () => [] },
  ];
  const before = (label?: string) => (options.sources ?? []).filter((own) => own.before === label);
  return [...standard.flatMap((source) => [...before(source.label), source]), ...before(undefined)];
}

/** Every copy of every plugin, in rising precedence. With `providerFolder`, those providers. */
export async function findAll(
  options: ResolvedOptions,
  cache: Cache,
  providerFolder?: string,
): Promise<Candidate[]> {
  const candidates: Candidate[][] = [];
  for (const source of sourcesOf(options)) {
    const { label } = source;
    const scanner = new FolderScanner(label, cache);
    // A stray manifest in the user's or the project's folder must not hide the plugins below it.
    const mayBePlugin = label !== 'user' && label !== 'project';
    try {
      for (const item of await source.find()) {
        if (typeof item !== 'string') {
          if (!providerFolder) candidates.push([await describeInline(item, label)]);
          continue;
        }
        const folder = path.resolve(options.cwd, item, providerFolder ?? '');
        candidates.push(
          await scanner.scan(folder, providerFolder ? { categories: false } : { mayBePlugin }),
        );
      }
    } catch (error) {
      const problem = `The source "${label}" failed: ${errorMessage(error)}`;
      candidates.push([{ ...withoutFolder(label, label), problem }]);
    }
    if (label === 'entrypoint' && !providerFolder) {
      const key = options.entryPointKey ?? ENTRY_POINT_KEY;
      candidates.push(await findEntryPoints(moduleFolders(options), key, cache));
    }
  }
  return candidates.flat();
}

function moduleFolders(options: ResolvedOptions): string[] {
  const hostDir = options.hostDir ?? defaultHostDir();
  return [
    ...(hostDir === undefined ? [] : modulesBeside(path.resolve(options.cwd, hostDir))),
    path.join(options.home, 'node_modules'),
    // A cloned repository must not be able to replace an enabled plugin.
    ...(projectIsOn(options) ? [path.join(options.cwd, 'node_modules')] : []),
  ];
}

function withoutFolder(name: string, source: string): Candidate {
  return { name, source, path: '', realPath: '', manifest: blankManifest(name) };
}

async function describeInline(
  { manifest, register }: InlinePlugin,
  source: string,
): Promise<Candidate> {
  const { toManifest } = await import('./manifest-schema');
  const candidate = withoutFolder(manifest.name, source);
  try {
    return { ...candidate, manifest: toManifest(manifest, manifest.name), code: register };
  } catch (error) {
    return { ...candidate, problem: errorMessage(error) };
  }
}
