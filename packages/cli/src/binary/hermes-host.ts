import fs from 'node:fs';
import path from 'node:path';
import { bundles } from '@hermes/bundles';
import { python } from '@hermes/python';
import type { CliHost } from '../commands/host';
import { CLI_FOLDER, dependencyFolder } from '../commands/packages';

const repository = path.resolve(CLI_FOLDER, '../..');

/** True in a checkout, and in an install from git, which has the same layout. */
function isInRepository(): boolean {
  const file = path.join(repository, 'package.json');
  return fs.existsSync(file) && /"name": *"hermes-plugins"/.test(fs.readFileSync(file, 'utf8'));
}

/** The `hermes` binary as a host of plugins. */
export const HERMES_HOST: CliHost = {
  commandName: 'hermes',
  formats: [python(), bundles()],
  hostDir: CLI_FOLDER,
  bundled: isInRepository()
    ? path.join(repository, 'plugins')
    : dependencyFolder('@hermes/disk-cleanup'),
};
