import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { CliHost } from '../commands/host';

const dist = path.dirname(fileURLToPath(import.meta.url));
const cli = path.dirname(dist);
const repository = path.resolve(cli, '../..');

/** True in a checkout, and in an install from git, which has the same layout. */
function isInRepository(): boolean {
  const file = path.join(repository, 'package.json');
  return fs.existsSync(file) && /"name": *"hermes-plugins"/.test(fs.readFileSync(file, 'utf8'));
}

function dependencyFolder(name: string): string | undefined {
  const folders = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const folder = folders.map((modules) => path.join(modules, name)).find(fs.existsSync);
  return folder && fs.realpathSync(folder);
}

/** The `hermes` binary as a host of plugins. */
export const HERMES_HOST: CliHost = {
  commandName: 'hermes',
  hostDir: cli,
  bundled: isInRepository()
    ? path.join(repository, 'plugins')
    : dependencyFolder('@hermes/disk-cleanup'),
  bundledProviders: path.join(dist, 'plugins'),
  // An install from git has no node_modules with these packages in it.
  authorPackages: {
    '@hermes/plugin-api':
      dependencyFolder('@hermes/plugin-api') ?? path.resolve(cli, '../plugin-api'),
    '@hermes/plugin-discovery':
      dependencyFolder('@hermes/plugin-discovery') ?? path.join(cli, 'test-host'),
  },
};
