import fs from 'node:fs';
import path from 'node:path';
import { editYaml } from '@hermes/config';
import { quoteArgument, type ProviderKind } from '@hermes/plugin-api';
import {
  adoptSkills,
  contentDigest,
  fetchPlugin,
  findLooseParts,
  formatOrigin,
  installDependencies,
  lacksDependencies,
  parseOrigin,
  writeReceipt,
  type Fetched,
  type Origin,
  type Revision,
} from '@hermes/plugin-fetch';
import { isBelow, isFolder, readTextFile, someOf } from '@hermes/system';
import { pluginsOfPackage } from '../sources/entry-points';
import { readPluginFolder } from '../sources/folders';
import { createSearch, findManifestFile } from '../sources/formats';
import type { FoundPlugin } from '../sources/found-plugin';
import type { ResolvedOptions } from '../sources/options';
import { PROVIDER_KIND_NAMES } from '../sources/provider-kinds';
import { InstallError, notAPlugin } from './errors';
import { assertFolderName } from './installed';

/** A checked plugin in the staging folder. */
export interface Staged {
  /** The name that it will be listed under. */
  name: string;
  provider?: ProviderKind;
  /** The folder or link to move into the plugins folder. */
  staged: string;
  plugin: FoundPlugin;
  commit?: string;
  warnings: string[];
}

/** A staged copy, with what pins it. */
export interface Prepared extends Staged, Pick<Fetched, 'origin' | 'revision' | 'dependencies'> {
  /** Of its own files as they were fetched, without the dependencies that npm adds. */
  digest: string;
}

/** How to fetch a plugin that is pinned. */
interface Pinned {
  revision?: Revision;
  /** Throws to refuse the files, before any is read or any dependency fetched. */
  check?: (digest: string) => void;
}

/** Fetches and checks a plugin, installs its dependencies, and writes its receipt. */
export async function prepareCopy(
  origin: Origin,
  stage: string,
  options: ResolvedOptions,
  pinned: Pinned = {},
): Promise<Prepared> {
  const fetched = await fetchPlugin(origin, stage, options.env, pinned.revision);
  const { folder, commit, revision, isPackage, warnings, dependencies } = fetched;
  const digest = contentDigest(folder, (file) => isPackage && file === 'node_modules');
  pinned.check?.(digest);
  await adoptEntryPoint(folder, options);
  if (!(await readPluginFolder(folder, options))) lookBelow(fetched, options);
  const described = await describeFetched(folder, fetched.origin, options);
  const { plugin } = described;
  if (plugin.format !== 'python') {
    const how = {
      name: plugin.name,
      stage,
      env: options.env,
      isNative: plugin.format === 'native',
    };
    warnings.push(...(await installDependencies(fetched, how)));
  }
  writeReceipt(fetched);
  return {
    ...described,
    staged: folder,
    commit,
    warnings,
    origin: fetched.origin,
    revision,
    digest,
    dependencies,
  };
}

/** Checks a local plugin and stages a link to it. Nothing is written into its folder. */
export async function prepareLink(
  origin: Origin,
  stage: string,
  options: ResolvedOptions,
): Promise<Staged> {
  if (origin.kind !== 'local' || origin.plugin || !isFolder(origin.path)) {
    const problem = `${formatOrigin(origin)} is not a folder on this machine, so it cannot be linked.`;
    throw new InstallError('bad-origin', problem, 'Install it without --link.');
  }
  if (isBelow(path.dirname(stage), fs.realpathSync.native(origin.path))) {
    throw new InstallError(
      'installed',
      `${origin.path} is in your plugins folder already.`,
      'Enable it.',
    );
  }
  const described = await describeFetched(origin.path, origin.path, options);
  const staged = path.join(stage, 'link');
  fs.symlinkSync(origin.path, staged, 'junction');
  const isIncomplete = described.plugin.format === 'native' && lacksDependencies(origin.path);
  const warnings = isIncomplete
    ? [`Its dependencies are missing. Run "npm install" in ${origin.path}.`]
    : [];
  return { ...described, staged, warnings };
}

/** For a folder that is no plugin itself: names the plugins in it, or else makes one of its skills. */
function lookBelow({ folder, origin }: Fetched, options: ResolvedOptions): void {
  const { plugins, skills } = findLooseParts(folder);
  const [first] = plugins;
  if (first === undefined) {
    if (skills.length > 0) adoptSkills(folder, skills);
    return;
  }
  const parsed = parseOrigin(origin, options);
  if (parsed.kind === 'npm' || parsed.plugin) return;
  const inner =
    parsed.kind === 'git'
      ? {
          ...parsed,
          ref: parsed.ref ?? parsed.fragment,
          folder: path.posix.join(parsed.folder ?? '', first),
        }
      : { ...parsed, path: path.join(parsed.path, first) };
  throw new InstallError(
    'not-a-plugin',
    `${origin} is no plugin itself, but has some in ${someOf(plugins, 20)}.`,
    `Install one by its folder, such as ${quoteArgument(formatOrigin(inner))}`,
  );
}

/** Reads a folder as discovery will, and refuses one that has no usable plugin. */
async function describeFetched(folder: string, origin: string, options: ResolvedOptions) {
  const plugin = await readPluginFolder(folder, options);
  if (!plugin) {
    const problem = `${origin} has no plugin.yaml${options.formats?.length ? ', and is no plugin of another format' : ''}.`;
    throw notAPlugin(problem);
  }
  if (plugin.problem) {
    throw new InstallError(
      'bad-plugin',
      plugin.problem.replaceAll(folder, () => origin),
      'Nothing was installed.',
    );
  }
  assertFolderName(plugin.name);
  const provider = plugin.kind ?? PROVIDER_KIND_NAMES.find((kind) => kind === plugin.manifest.kind);
  return { plugin, provider, name: provider ? `${provider}/${plugin.name}` : plugin.name };
}

/** Discovery reads no entry points in the plugins folder, so a package's entry point is copied into its manifest. */
async function adoptEntryPoint(folder: string, options: ResolvedOptions): Promise<void> {
  const search = createSearch({ ...options, formats: [] });
  const [declared, another] = await pluginsOfPackage(folder, search);
  if (another) {
    throw new InstallError(
      'several-plugins',
      'This package declares several plugins.',
      'Install it with npm in your Hermes home.',
    );
  }
  const code = declared?.definition?.code;
  if (!declared || typeof code !== 'string') return;
  const { name, version, description, entry = path.relative(folder, code) } = declared.manifest;
  const file = findManifestFile(folder) ?? path.join(folder, 'plugin.yaml');
  const edits = Object.entries({ name, version, description, entry }).map(([key, set]) => ({
    path: [key],
    set,
  }));
  const text = await editYaml(readTextFile(file) ?? '', edits, { verbatim: [['version']] });
  // The manifest may be a link, and a write would follow it out of the staging folder.
  fs.rmSync(file, { force: true });
  fs.writeFileSync(file, text);
}
