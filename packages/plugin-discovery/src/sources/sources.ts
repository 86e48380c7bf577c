import path from 'node:path';
import type { Cache } from '@hermes/config';
import { errorMessage } from '@hermes/plugin-api';
import { isSwitchedOn, type Host, type InlinePlugin, type PluginSource } from './options';
import { ENTRY_POINT_KEY, findEntryPoints } from './entry-points';
import { FolderScanner } from './folders';
import { blankManifest, type Find } from './found-plugin';
import { defaultHostDir, modulesBeside } from './installed-packages';

export function userPluginsFolder(home: string): string {
  return path.join(home, 'plugins');
}

function projectIsOn({ projectSwitch = 'HERMES_ENABLE_PROJECT_PLUGINS', env }: Host): boolean {
  return typeof projectSwitch === 'boolean' ? projectSwitch : isSwitchedOn(env[projectSwitch]);
}

/** Every source, in rising precedence. */
function sourcesOf(host: Host): PluginSource[] {
  const project = path.resolve(host.cwd, host.projectFolder ?? '.hermes', 'plugins');
  const standard: PluginSource[] = [
    { label: 'bundled', find: () => [host.bundled ?? []].flat() },
    { label: 'user', find: () => [userPluginsFolder(host.home)] },
    { label: 'project', find: () => (projectIsOn(host) ? [project] : []) },
    { label: 'entrypoint', find: () => [] },
  ];
  const before = (label?: string) => (host.sources ?? []).filter((own) => own.before === label);
  return [...standard.flatMap((source) => [...before(source.label), source]), ...before(undefined)];
}

/** Every copy of every plugin, in rising precedence. With `providerFolder`, those providers. */
export async function findAll(host: Host, cache: Cache, providerFolder?: string): Promise<Find[]> {
  const finds: Find[][] = [];
  for (const source of sourcesOf(host)) {
    const { label } = source;
    const scanner = new FolderScanner(label, cache);
    // A stray manifest in the user's or the project's folder must not hide the plugins below it.
    const mayBePlugin = label !== 'user' && label !== 'project';
    try {
      for (const item of await source.find()) {
        if (typeof item !== 'string') {
          if (!providerFolder) finds.push([await describeInline(item, label)]);
          continue;
        }
        const folder = path.resolve(host.cwd, item, providerFolder ?? '');
        finds.push(
          await scanner.scan(folder, providerFolder ? { categories: false } : { mayBePlugin }),
        );
      }
    } catch (error) {
      const problem = `The source "${label}" failed: ${errorMessage(error)}`;
      finds.push([{ ...placeless(label, label), problem }]);
    }
    if (label === 'entrypoint' && !providerFolder) {
      finds.push(
        await findEntryPoints(moduleFolders(host), host.entryPointKey ?? ENTRY_POINT_KEY, cache),
      );
    }
  }
  return finds.flat();
}

function moduleFolders(host: Host): string[] {
  const hostDir = host.hostDir ?? defaultHostDir();
  return [
    ...(hostDir === undefined ? [] : modulesBeside(path.resolve(host.cwd, hostDir))),
    path.join(host.home, 'node_modules'),
    // A cloned repository must not be able to replace an enabled plugin.
    ...(projectIsOn(host) ? [path.join(host.cwd, 'node_modules')] : []),
  ];
}

function placeless(name: string, source: string): Find {
  return { name, source, path: '', realPath: '', manifest: blankManifest(name) };
}

async function describeInline({ manifest, register }: InlinePlugin, source: string): Promise<Find> {
  const { toManifest } = await import('./manifest-schema');
  const find = placeless(manifest.name, source);
  try {
    return { ...find, manifest: toManifest(manifest, manifest.name), code: register };
  } catch (error) {
    return { ...find, problem: errorMessage(error) };
  }
}
