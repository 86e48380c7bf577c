import fs from 'node:fs';
import path from 'node:path';
import { editYaml } from '@hermes/config';
import { readTextFile } from '@hermes/system';
import type { ResolvedOptions } from '../sources/options';
import { pluginsOfPackage } from '../sources/entry-points';
import { readPluginFolder } from '../sources/folders';
import { createSearch } from '../sources/formats';
import type { FoundPlugin } from '../sources/found-plugin';
import { MANIFEST_FILES } from '../sources/manifest';
import { assertFolderName } from './plugin-name';
import { InstallError } from './errors';

/** Reads a folder as discovery will, and refuses one that has no usable plugin. */
export async function describeFetched(
  folder: string,
  origin: string,
  options: ResolvedOptions,
): Promise<FoundPlugin> {
  const plugin = await readPluginFolder(folder, options);
  if (!plugin) {
    const problem = `${origin} has no plugin.yaml${options.formats?.length ? ', and is no plugin of another format' : ''}.`;
    throw new InstallError('not-a-plugin', problem, "Name the plugin's own folder.");
  }
  if (plugin.problem) {
    throw new InstallError(
      'bad-plugin',
      plugin.problem.replaceAll(folder, () => origin),
      'Nothing was installed.',
    );
  }
  assertFolderName(plugin.name);
  return plugin;
}

/** Discovery reads no entry points in the plugins folder, so a package's entry point is copied into its manifest. */
export async function adoptEntryPoint(folder: string, options: ResolvedOptions): Promise<void> {
  const [declared, another] = await pluginsOfPackage(
    folder,
    createSearch({ ...options, formats: [] }),
  );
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
  const existing = MANIFEST_FILES.map((file) => path.join(folder, file)).find(fs.existsSync);
  const file = existing ?? path.join(folder, 'plugin.yaml');
  const edits = Object.entries({ name, version, description, entry }).map(([key, set]) => ({
    path: [key],
    set,
  }));
  const text = await editYaml(readTextFile(file) ?? '', edits, {
    verbatim: [['version']],
  });
  // The manifest may be a link, and a write would follow it out of the staging folder.
  fs.rmSync(file, { force: true });
  fs.writeFileSync(file, text);
}
