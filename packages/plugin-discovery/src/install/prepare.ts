// Turns an origin into a checked plugin in the staging folder, ready to be moved into place.
import fs from 'node:fs';
import path from 'node:path';
import { errorMessage } from '@hermes/plugin-api';
import {
  fetchPlugin,
  formatOrigin,
  hasInstallScript,
  installDependencies,
  missingDependencies,
  writeReceipt,
  type Origin,
} from '@hermes/plugin-fetch';
import { hasErrorCode } from '@hermes/system';
import type { FoundPlugin } from '../sources/found-plugin';
import type { ResolvedOptions } from '../sources/options';
import { adoptEntryPoint, describeFetched } from './describe-fetched';
import { InstallError } from './errors';

export interface Prepared {
  /** The folder or link that takes the plugin's place. */
  staged: string;
  plugin: FoundPlugin;
  commit?: string;
  warnings: string[];
}

export async function prepareCopy(
  origin: Origin,
  stage: string,
  options: ResolvedOptions,
): Promise<Prepared> {
  const fetched = await fetchPlugin(origin, stage, options.env);
  const { folder, commit, warnings } = fetched;
  const source = formatOrigin(fetched.origin);
  await adoptEntryPoint(folder, options);
  const plugin = await describeFetched(folder, source, options);

  // In a plugin of another format, package.json and its peers are often meant for another agent.
  const isNative = plugin.format === 'native';
  const usesNode = plugin.format !== 'python';
  const skipped =
    fetched.skippedScripts ?? (usesNode && hasInstallScript(folder) ? [plugin.name] : []);
  const wanted = usesNode ? missingDependencies(folder, isNative) : undefined;
  try {
    if (wanted) skipped.push(...(await installDependencies(folder, wanted, stage, options.env)));
  } catch (error) {
    if (isNative || !hasErrorCode(error, 'bad-dependency', 'fetch-failed', 'no-program'))
      throw error;
    warnings.push(`Its npm dependencies are missing. ${errorMessage(error)}`);
  }
  if (skipped.length > 0) {
    warnings.push(
      `The install scripts of ${skipped.join(', ')} were not run. If the plugin needs what they build, read them, and run "npm rebuild" in its folder.`,
    );
  }
  writeReceipt(folder, source, commit);
  return { staged: folder, plugin, commit, warnings };
}

/** Nothing is written into the linked folder. */
export async function prepareLink(
  origin: Origin,
  stage: string,
  options: ResolvedOptions,
): Promise<Prepared> {
  if (
    origin.kind !== 'local' ||
    origin.plugin ||
    !fs.statSync(origin.path, { throwIfNoEntry: false })?.isDirectory()
  ) {
    const problem = `${formatOrigin(origin)} is not a folder on this machine, so it cannot be linked.`;
    throw new InstallError('bad-origin', problem, 'Install it without --link.');
  }
  if (fs.realpathSync.native(origin.path).startsWith(path.dirname(stage) + path.sep)) {
    throw new InstallError(
      'installed',
      `${origin.path} is in your plugins folder already.`,
      'Enable it.',
    );
  }
  const plugin = await describeFetched(origin.path, origin.path, options);
  const staged = path.join(stage, 'link');
  fs.symlinkSync(origin.path, staged, 'junction');
  const isIncomplete = plugin.format === 'native' && missingDependencies(origin.path, true);
  const warnings = isIncomplete
    ? [`Its dependencies are missing. Run "npm install" in ${origin.path}.`]
    : [];
  return { staged, plugin, warnings };
}
