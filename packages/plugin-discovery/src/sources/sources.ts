import fs from 'node:fs';
import path from 'node:path';
import { isSwitchedOn } from '@hermes/config';
import { errorMessage, type ProviderKind } from '@hermes/plugin-api';
import { asSentence, REPLACEMENT_JOURNAL } from '@hermes/system';
import { builtInProvider } from './built-in-providers';
import { ENTRY_POINT_KEY, pluginsOfPackage } from './entry-points';
import { LoadError } from './errors';
import { scanFolder } from './folders';
import { findFormatPackages, type Search } from './formats';
import { blankCandidate, define, toProblem, type Candidate } from './found-plugin';
import { hostPackages, mentions, packagesIn } from './installed-packages';
import { NativePlugin } from './native-format';
import type { InlinePlugin, PluginSource, ResolvedOptions } from './options';
import { trustedProjects } from './projects';

/** Every copy that the sources hold, in rising precedence. */
interface Found {
  /** What is in the plugin folders and packages. A format may read some of these as providers. */
  plugins: Candidate[];
  /** Those providers again, with the built-in ones and those in the folders of their kinds. */
  providers: Candidate[];
  /** The trusted plugins of the projects around the working folder, the nearest first. */
  ofProjects: Candidate[];
}

/** The folder of the source `user`. */
export function userPluginsFolder(home: string): string {
  return path.join(home, 'plugins');
}

/** Finds the plugins, and the providers of these kinds, in one pass over the sources. */
export async function findAll(search: Search, kinds: readonly ProviderKind[]): Promise<Found> {
  const plugins: Candidate[] = [];
  const providers: Candidate[] = [];
  function add(found: Candidate[]): void {
    plugins.push(...found);
    providers.push(...found.filter(({ kind }) => kind));
  }

  async function scan(folder: string, label: string): Promise<void> {
    // A stray manifest in the user's or the project's folder must not hide the plugins below it.
    const mayBePlugin = label !== 'user' && label !== 'project';
    add(await scanFolder(folder, label, search, mayBePlugin));
    for (const kind of kinds) {
      const found = await scanFolder(path.join(folder, kind), label, { ...search, kind });
      providers.push(...found.map((provider) => ({ ...provider, kind })));
    }
  }

  // An update that is under way, or was killed, may have taken a guard away for the moment.
  const userFolder = userPluginsFolder(search.options.home);
  if (fs.existsSync(path.join(userFolder, REPLACEMENT_JOURNAL)))
    await (await import('./finish-update')).finishUpdate(userFolder);

  for (const source of sourcesOf(search.options)) {
    const { label } = source;
    try {
      for (const item of await source.find()) {
        if (typeof item === 'string') await scan(path.resolve(search.options.cwd, item), label);
        else plugins.push(await readInline(item, label));
      }
      if (label === 'entrypoint') {
        const ofNpm = await findEntryPoints(search);
        const found = [...plugins, ...providers, ...ofNpm];
        add([...(await findFormatPackages(search, found)), ...ofNpm]);
      }
    } catch (error) {
      const problem = `The source "${label}" failed: ${asSentence(errorMessage(error))}`;
      const failure = new LoadError('source-failed', problem, 'Fix that and try again.');
      plugins.push({
        ...blankCandidate(label, label),
        ...toProblem(failure),
        isFailedSource: true,
      });
    }
  }

  const isBundled = ({ name, kind }: Candidate) =>
    providers.some((copy) => copy.source === 'bundled' && copy.name === name && copy.kind === kind);
  const builtIn = kinds.map(builtInProvider);
  return {
    plugins,
    providers: [...builtIn.filter((each) => !isBundled(each)), ...providers],
    ofProjects: await findTrusted(search),
  };
}

async function findTrusted(search: Search): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const { root, trustedFolder } of trustedProjects(search.options)) {
    const found = await scanFolder(trustedFolder, 'project', search);
    candidates.push(...found.map((plugin) => ({ ...plugin, trustedFor: root })));
  }
  return candidates;
}

/** Whether the working folder's own plugins and packages are sources, with no trust needed. */
export function projectIsOn(options: ResolvedOptions): boolean {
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
  const { options } = search;
  const { entryPointKey: key = ENTRY_POINT_KEY, hostDir, home, cwd } = options;
  const packages = [
    ...hostPackages(hostDir === undefined ? undefined : path.resolve(cwd, hostDir)),
    ...packagesIn(path.join(home, 'node_modules')),
    // A cloned repository must not be able to replace an enabled plugin.
    ...(projectIsOn(options) ? packagesIn(path.join(cwd, 'node_modules')) : []),
  ];
  const candidates: Candidate[] = [];
  for (const folder of packages.filter((each) => mentions(each, JSON.stringify(key)) !== false)) {
    candidates.push(...(await pluginsOfPackage(folder, search)));
  }
  return candidates;
}

async function readInline(plugin: InlinePlugin, source: string): Promise<Candidate> {
  const { toManifest } = await import('./manifest-schema');
  const { name } = plugin.manifest;
  const blank = blankCandidate(name, source);
  try {
    const manifest = toManifest(plugin.manifest, name);
    return define({ ...blank, manifest }, new NativePlugin('', manifest, plugin.register));
  } catch (error) {
    return { ...blank, ...toProblem(error) };
  }
}
