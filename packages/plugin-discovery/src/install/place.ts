import path from 'node:path';
import type { ProviderKind } from '@hermes/plugin-api';
import { replacePlugin } from '@hermes/plugin-fetch';
import { inheritOwner, makeFolder } from '@hermes/system';
import type { ResolvedOptions } from '../sources/options';
import { userPluginsFolder } from '../sources/sources';
import { assertOwnFolder, findInstalled } from './installed';
import { loadProblem } from './load-problem';
import type { Staged } from './prepare';

/** A plugin that was taken out of the plugins folder. */
export interface Removed {
  /** For a provider, `<kind>/<name>`. */
  name: string;
  path: string;
  /** Where the old files are kept, if they were edited or could not be fetched again. */
  keptAt?: string;
  /** The variables in `.env` that it used. A removal leaves them there. */
  keptSecrets?: string[];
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
  /** The plugins that it needs, and that were installed with it from its marketplace. */
  dependencies?: Installed[];
}

/** Moves a prepared plugin to `target`, in place of whatever is there. */
export async function place(
  { name, provider, staged, plugin, commit, warnings }: Staged,
  target: string,
  stage: string,
  options: ResolvedOptions,
): Promise<Installed> {
  const problem = await loadProblem(plugin, name, options);
  if (problem) warnings.push(`It will not load yet. ${problem}`);

  makeFolder(path.dirname(target));
  assertOwnFolder(target, userPluginsFolder(options.home));
  const keptAt = await replacePlugin({ target, replacement: staged, stage });
  inheritOwner(target, { recursive: true });

  const { status, trustedFor } = (await findInstalled(name, options)).entry;
  const enabled = status === 'enabled' && !trustedFor;
  const { version } = plugin.manifest;
  return { name, version, path: target, enabled, provider, commit, keptAt, warnings };
}
