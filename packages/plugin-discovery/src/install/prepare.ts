import fs from 'node:fs';
import path from 'node:path';
import {
  fetchPlugin,
  formatOrigin,
  installDependencies,
  lacksDependencies,
  writeReceipt,
  type Origin,
} from '@hermes/plugin-fetch';
import { isBelow, isFolder } from '@hermes/system';
import type { FoundPlugin } from '../sources/found-plugin';
import type { ResolvedOptions } from '../sources/options';
import { adoptEntryPoint, describeFetched } from './describe-fetched';
import { InstallError } from './errors';

/** A checked plugin in the staging folder. */
export interface Prepared {
  /** The folder or link to move into the plugins folder. */
  staged: string;
  plugin: FoundPlugin;
  commit?: string;
  warnings: string[];
}

/** Fetches and checks a plugin, installs its dependencies, and writes its receipt. */
export async function prepareCopy(
  origin: Origin,
  stage: string,
  options: ResolvedOptions,
): Promise<Prepared> {
  const fetched = await fetchPlugin(origin, stage, options.env);
  const { folder, commit, warnings } = fetched;
  await adoptEntryPoint(folder, options);
  const plugin = await describeFetched(folder, fetched.origin, options);
  if (plugin.format !== 'python') {
    // In a plugin of another format, package.json and its peers are often meant for another agent.
    const isNative = plugin.format === 'native';
    const how = { name: plugin.name, stage, env: options.env, peers: isNative, required: isNative };
    warnings.push(...(await installDependencies(fetched, how)));
  }
  writeReceipt(fetched);
  return { staged: folder, plugin, commit, warnings };
}

/** Checks a local plugin and stages a link to it. Nothing is written into its folder. */
export async function prepareLink(
  origin: Origin,
  stage: string,
  options: ResolvedOptions,
): Promise<Prepared> {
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
  const plugin = await describeFetched(origin.path, origin.path, options);
  const staged = path.join(stage, 'link');
  fs.symlinkSync(origin.path, staged, 'junction');
  const isIncomplete = plugin.format === 'native' && lacksDependencies(origin.path);
  const warnings = isIncomplete
    ? [`Its dependencies are missing. Run "npm install" in ${origin.path}.`]
    : [];
  return { staged, plugin, warnings };
}
