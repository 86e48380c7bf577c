import path from 'node:path';
import { errorMessage, type ProviderKind } from '@hermes/plugin-api';
import { ENTRY_POINT_KEY, pluginsOfPackage } from './entry-points';
import { LoadError } from './errors';
import { scanFolder } from './folders';
import { findInstalled } from './formats';
import { blankCandidate, toProblem, type Candidate, type Search } from './found-plugin';
import { hostPackages, mentions, packagesIn } from './installed-packages';
import { isSwitchedOn } from './options';
import type { InlinePlugin, PluginSource, ResolvedOptions } from './options';

/** The folder of the source `user`. */
export function userPluginsFolder(home: string): string {
  return path.join(home, 'plugins');
}

/** Every copy of every plugin, in rising precedence. With `kind`, the providers of that kind. */
export async function findAll(search: Search, kind?: ProviderKind): Promise<Candidate[]> {
  const { options } = search;
  // A format may know a provider wherever a plugin can be.
  const wantsPlugins = !kind || Boolean(options.formats?.length);
  const wanted = (found: Candidate[]) =>
    kind ? found.filter(({ foreign }) => foreign?.provider === kind) : found;

  const candidates: Candidate[][] = [];
  for (const source of sourcesOf(options)) {
    const { label } = source;
    // A stray manifest in the user's or the project's folder must not hide the plugins below it.
    const mayBePlugin = label !== 'user' && label !== 'project';
    try {
      for (const item of await source.find()) {
        if (typeof item !== 'string') {
          if (!kind) candidates.push([await readInline(item, label)]);
          continue;
        }
        const folder = path.resolve(options.cwd, item);
        if (wantsPlugins) {
          candidates.push(wanted(await scanFolder(folder, label, search, { mayBePlugin })));
        }
        if (kind) {
          const providers = path.join(folder, kind);
          candidates.push(await scanFolder(providers, label, { ...search, provider: kind }));
        }
      }
    } catch (error) {
      const problem = `The source "${label}" failed: ${errorMessage(error).replace(/\.?$/, '.')}`;
      const failure = new LoadError('source-failed', problem, 'Fix that and try again.');
      candidates.push([{ ...blankCandidate(label, label), ...toProblem(failure) }]);
    }
    if (label === 'entrypoint' && wantsPlugins) {
      candidates.push(wanted(await findInstalled(search)), wanted(await findEntryPoints(search)));
    }
  }
  return candidates.flat();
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

async function findEntryPoints(search: Search): Promise<Candidate[]> {
  const { options, cache } = search;
  const { entryPointKey: key = ENTRY_POINT_KEY, hostDir, home, cwd } = options;
  const packages = [
    ...hostPackages(hostDir === undefined ? undefined : path.resolve(cwd, hostDir)),
    ...packagesIn(path.join(home, 'node_modules')),
    // A cloned repository must not be able to replace an enabled plugin.
    ...(projectIsOn(options) ? packagesIn(path.join(cwd, 'node_modules')) : []),
  ];
  const candidates: Candidate[] = [];
  for (const folder of packages.filter((each) => mentions(each, JSON.stringify(key)))) {
    candidates.push(...(await pluginsOfPackage(folder, key, cache, search)));
  }
  return candidates;
}

async function readInline(plugin: InlinePlugin, source: string): Promise<Candidate> {
  const { toManifest } = await import('./manifest-schema');
  const { name } = plugin.manifest;
  const blank = blankCandidate(name, source);
  try {
    return { ...blank, manifest: toManifest(plugin.manifest, name), code: plugin.register };
  } catch (error) {
    return { ...blank, ...toProblem(error) };
  }
}
