import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { DiscoveryOptions } from '@hermes/plugin-discovery';

const dist = path.dirname(fileURLToPath(import.meta.url));
const cli = path.dirname(dist);
const repository = path.resolve(cli, '../..');

/** True in a checkout, and in an install from git, which has the same layout. */
function isInRepository(): boolean {
  const file = path.join(repository, 'package.json');
  return fs.existsSync(file) && /"name": *"hermes-plugins"/.test(fs.readFileSync(file, 'utf8'));
}

function dependencyFolder(name: string): string {
  return path.dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
}

export function pluginHost(profile: string | undefined): DiscoveryOptions {
  return {
    profile,
    hostDir: cli,
    bundled: isInRepository()
      ? path.join(repository, 'plugins')
      : dependencyFolder('@hermes/disk-cleanup'),
  };
}

/** The bundled providers are built into this package. */
export function providerHost(host: DiscoveryOptions): DiscoveryOptions {
  return { ...host, bundled: path.join(dist, 'plugins') };
}

/** Where the packages that a new plugin's test imports are on this machine. */
export function authorPackages(): Record<string, string> {
  const folderOf = (name: string, fallback: string) => {
    try {
      return dependencyFolder(name);
    } catch {
      return fallback;
    }
  };
  return {
    '@hermes/plugin-api': folderOf('@hermes/plugin-api', path.resolve(cli, '../plugin-api')),
    '@hermes/plugin-discovery': folderOf('@hermes/plugin-discovery', path.join(cli, 'test-host')),
  };
}
