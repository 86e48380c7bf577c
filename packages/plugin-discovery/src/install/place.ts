import path from 'node:path';
import { readEnvironment } from '@hermes/config';
import { isHermesError, type ProviderKind } from '@hermes/plugin-api';
import { replacePlugin } from '@hermes/plugin-fetch';
import { inheritOwner, makeFolder, readTextFile } from '@hermes/system';
import { findJiti } from '../sources/bundling';
import { transform } from '../loader/modules/compile';
import { unmetRequirement } from '../loader/requirements';
import { formatLocation } from '../sources/errors';
import type { FoundPlugin } from '../sources/found-plugin';
import type { ResolvedOptions } from '../sources/options';
import { userPluginsFolder } from '../sources/sources';
import { assertOwnFolder, findInstalled } from './installed';
import type { Prepared } from './prepare';

/** A plugin that was taken out of the plugins folder. */
export interface Removed {
  /** For a provider, `<kind>/<name>`. */
  name: string;
  path: string;
  /** Where the old files are kept, if they were edited or could not be fetched again. */
  keptAt?: string;
}

/** A plugin that was put into the plugins folder. */
export interface Installed extends Removed {
  version: string;
  /** Whether the name was already enabled, so that this code now runs. */
  enabled: boolean;
  /** Set if it is a provider, which is chosen instead of enabled. */
  provider?: ProviderKind;
  /** The commit that was installed, for a git origin. */
  commit?: string;
  /** What was left out or skipped, and what keeps it from loading. */
  warnings: string[];
}

/** What keeps a plugin from loading, as far as is known without running it. */
export async function loadProblem(
  plugin: FoundPlugin,
  { home, env }: ResolvedOptions,
): Promise<string | undefined> {
  return (
    unmetRequirement(plugin, readEnvironment(home, env).env)?.problem ?? (await syntaxError(plugin))
  );
}

/** Parses a plugin's entry module without running it, and describes its first syntax error. */
async function syntaxError({ definition, path: folder }: FoundPlugin): Promise<string | undefined> {
  const code = definition?.code;
  if (typeof code !== 'string') return undefined;
  const jiti = await findJiti();
  try {
    transform(jiti, { filename: code, source: readTextFile(code) ?? '', async: true });
    return undefined;
  } catch (error) {
    if (!isHermesError(error) || error.code !== 'syntax-error') throw error;
    const where = formatLocation({ ...error.location, file: path.relative(folder, code) });
    return `${where} has a syntax error. Tell the plugin's author.`;
  }
}

/** Moves a prepared plugin to `target`, in place of whatever is there. */
export async function place(
  { name, provider, staged, plugin, commit, warnings }: Prepared,
  target: string,
  stage: string,
  options: ResolvedOptions,
): Promise<Installed> {
  const problem = await loadProblem(plugin, options);
  if (problem) warnings.push(`It will not load yet. ${problem}`);

  makeFolder(path.dirname(target));
  assertOwnFolder(target, userPluginsFolder(options.home));
  const keptAt = await replacePlugin({ target, replacement: staged, stage });
  inheritOwner(target, { recursive: true });

  const enabled = (await findInstalled(name, options)).entry.status === 'enabled';
  const { version } = plugin.manifest;
  return { name, version, path: target, enabled, provider, commit, keptAt, warnings };
}
