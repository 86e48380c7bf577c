import fs from 'node:fs';
import path from 'node:path';
import { editYaml, openCache, readTextFile } from '@hermes/config';
import type { ResolvedOptions } from '../sources/options';
import { ENTRY_POINT_KEY, pluginsOfPackage } from '../sources/entry-points';
import { FolderScanner, PROVIDER_FOLDERS } from '../sources/folders';
import type { FoundPlugin } from '../sources/found-plugin';
import { MANIFEST_FILES } from '../sources/manifest';
import { assertFolderName } from './plugin-name';
import { InstallError } from './errors';

/** Reads a staged folder as discovery will, and refuses one that could not load. */
export async function describeFetched(
  folder: string,
  origin: string,
  host: ResolvedOptions,
): Promise<FoundPlugin> {
  await adoptEntryPoint(folder, host);
  const finds = await new FolderScanner('user', openCache()).scan(folder, { mayBePlugin: true });
  const plugin = finds.find((find) => find.path === folder);
  if (!plugin)
    throw new InstallError(
      'not-a-plugin',
      `${origin} has no plugin.yaml.`,
      "Name the plugin's own folder.",
    );
  if (plugin.problem) {
    throw new InstallError(
      'bad-plugin',
      plugin.problem.replaceAll(folder, origin),
      'Nothing was installed.',
    );
  }
  const { kind = '' } = plugin.manifest;
  if (PROVIDER_FOLDERS.includes(kind)) {
    throw new InstallError(
      'provider',
      `${origin} is a provider, not a plugin.`,
      `Copy its folder into ${path.join(host.home, 'plugins', kind)}.`,
    );
  }
  assertFolderName(plugin.name);
  return plugin;
}

/** In the plugins folder only a manifest counts, so a package's one entry point is written into it. */
async function adoptEntryPoint(
  folder: string,
  { entryPointKey = ENTRY_POINT_KEY }: ResolvedOptions,
): Promise<void> {
  const [declared, another] = await pluginsOfPackage(folder, entryPointKey, openCache());
  if (another) {
    throw new InstallError(
      'several-plugins',
      'This package declares several plugins.',
      'Install it with npm in your Hermes home.',
    );
  }
  if (typeof declared?.code !== 'string') return;
  const {
    name,
    version,
    description,
    entry = path.relative(folder, declared.code),
  } = declared.manifest;
  const existing = MANIFEST_FILES.map((file) => path.join(folder, file)).find(fs.existsSync);
  const file = existing ?? path.join(folder, 'plugin.yaml');
  const edits = Object.entries({ name, version, description, entry }).map(([key, set]) => ({
    path: [key],
    set,
  }));
  const text = await editYaml(readTextFile(file) ?? '', edits, {
    verbatim: [['version']],
  });
  // It may be a link, which a write would follow out of the staging folder.
  fs.rmSync(file, { force: true });
  fs.writeFileSync(file, text);
}
