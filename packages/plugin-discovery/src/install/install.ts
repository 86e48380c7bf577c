import fs from 'node:fs';
import path from 'node:path';
import { configFile, readEnvironment, updateConfig } from '@hermes/config';
import { isHermesError } from '@hermes/plugin-api';
import { parseOrigin, replacePlugin, withStage, type Origin } from '@hermes/plugin-fetch';
import type { CatalogEntry } from '../catalog/catalog';
import { readPluginConfig } from '../catalog/plugin-config';
import { planMoves, writableOptions } from '../catalog/set-enabled';
import { chooseProvider } from '../loader/providers';
import {
  resolveOptions,
  type DiscoveryOptions,
  type PluginConfig,
  type ResolvedOptions,
} from '../sources/options';
import { userPluginsFolder } from '../sources/sources';
import { InstallError } from './errors';
import {
  assertOwnFolder,
  findInstalled,
  listInstalled,
  requireUserCopy,
  userCopyOf,
} from './installed';
import { place, type Installed, type Removed } from './place';
import { prepareCopy, prepareLink, type Prepared } from './prepare';

/** The options of `installPlugin`. */
export interface InstallOptions extends DiscoveryOptions {
  /** The commit, tag or branch of a git origin. Later updates stay on it. */
  ref?: string;
  /** Replace an installed plugin, or take over an enabled name. */
  force?: boolean;
  /** Allow a name that is enabled but not installed, as in a config copied from another machine. */
  mayEnable?: boolean;
  /** Link a local folder, so that edits in it take effect. */
  link?: boolean;
}

/**
 * Installs from a folder, `owner/repo`, a git URL, `npm:<spec>` or `<plugin>@<marketplace>`.
 * The plugins that it needs from the same marketplace come with it. Runs no code, and enables nothing.
 */
export async function installPlugin(
  origin: string,
  { force = false, link = false, mayEnable = false, ref, ...given }: InstallOptions = {},
): Promise<Installed> {
  const options = resolveOptions(given);
  const parsed = parseOrigin(origin, { ...options, ref });
  // A broken config is reported before anything is fetched.
  await readPluginConfig(options);
  const { result, needs } = await installOne(parsed, { force, link, mayEnable }, options);

  const dependencies: Installed[] = [];
  // The list grows while it is walked.
  for (const { name, origin: from } of needs) {
    const { rows } = await listInstalled(options);
    if (rows.some((row) => row.name === name && row.status !== 'missing')) continue;
    try {
      const dependency = await installOne(from, { mayEnable }, options);
      dependencies.push(dependency.result);
      needs.push(...dependency.needs);
    } catch (error) {
      if (!isHermesError(error)) throw error;
      result.warnings.push(`It will not load without "${name}". ${error.message}`);
    }
  }
  return dependencies.length > 0 ? { ...result, dependencies } : result;
}

function installOne(
  origin: Origin,
  { force, link, mayEnable }: Pick<InstallOptions, 'force' | 'link' | 'mayEnable'>,
  options: ResolvedOptions,
): Promise<{ result: Installed; needs: Prepared['dependencies'] }> {
  const root = userPluginsFolder(options.home);
  return withStage(root, async (stage) => {
    const prepared = link
      ? { ...(await prepareLink(origin, stage, options)), dependencies: [] }
      : await prepareCopy(origin, stage, options);
    const { name } = prepared;
    const { config, rows } = await listInstalled(options);
    const { enabled = [], disabled = [] } = config;
    const existing = rows.find((entry) => entry.name === name);
    const userCopy = existing && userCopyOf(existing);
    // This name in `enabled` may so far have matched another plugin's folder name.
    const isEnabled =
      (existing?.status === 'enabled' && !existing.trustedFor) ||
      (enabled.includes(name) && !disabled.includes(name));
    if (!force && isEnabled && !(mayEnable && existing?.status === 'missing')) {
      const replaced = existing?.path
        ? `, in place of the ${existing.source} copy in ${existing.path}`
        : '';
      const problem = `"${name}" is enabled, so this plugin would take over that name and run at once${replaced}.`;
      throw new InstallError('takeover', problem, 'Use --force if that is what you want.');
    }
    if (!force && userCopy) {
      throw new InstallError(
        'installed',
        `"${name}" is already in ${userCopy}.`,
        'Update it, or replace it with --force.',
      );
    }
    if (userCopy && fs.statSync(userCopy, { throwIfNoEntry: false })?.isFile()) {
      throw new InstallError(
        'exists',
        `"${name}" is the file ${userCopy}.`,
        'Remove that plugin first.',
      );
    }
    // A provider of another format goes directly into the plugins folder, where its own agent looks for it.
    const target =
      userCopy ??
      path.join(root, prepared.plugin.format === 'native' ? name : prepared.plugin.name);
    if (!userCopy && fs.lstatSync(target, { throwIfNoEntry: false })) {
      throw new InstallError(
        'exists',
        `${target} already exists, and is not this plugin.`,
        'Move it away first.',
      );
    }
    return { result: await place(prepared, target, stage, options), needs: prepared.dependencies };
  });
}

/** Takes a plugin out of the user's plugins folder, and its name out of `enabled`. */
export async function removePlugin(name: string, given: DiscoveryOptions = {}): Promise<Removed> {
  const options = writableOptions(given);
  const root = userPluginsFolder(options.home);
  return withStage(root, async (stage) => {
    const { entry, rows, config } = await findInstalled(name, options);
    const target = requireUserCopy(entry);
    assertOwnFolder(target, root);
    // Disable it first, so that a copy which it overrides never starts running in its place.
    if (!entry.kind) {
      await updateConfig(options.home, async (stored) => {
        const move = { name: entry.name, outOf: 'enabled' } as const;
        return (await planMoves(stored, configFile(options.home), rows, [move])).edits;
      });
    } else if (entry.status === 'enabled') await chooseProvider(entry.kind, undefined, options);
    const keptAt = await replacePlugin({ target, stage });
    return {
      name: entry.name,
      path: target,
      keptAt,
      keptSecrets: storedSecretsOf(entry, config, options.home),
    };
  });
}

/** The variables in `.env` that `config` stored for a plugin, or that it requires. A token may be hard to get again. */
function storedSecretsOf(
  { name, manifest }: CatalogEntry,
  config: PluginConfig,
  home: string,
): string[] {
  const settings = JSON.stringify(config.settings?.[name] ?? {});
  return Object.keys(readEnvironment(home, {}).env).filter(
    (variable) =>
      settings.includes(`\${${variable}}`) ||
      manifest.requiresEnv.some((each) => each.name === variable),
  );
}
