import fs from 'node:fs';
import path from 'node:path';
import { isSystemError, sha256 } from '@hermes/config';
import type { PluginSetup } from '@hermes/plugin-api';
import type { FoundPlugin } from '../sources/found-plugin';

const SOURCE_FILE = /\.([cm]?[jt]sx?|json|ya?ml)$|^SKILL\.md$/;

/** Stays the same as long as loading a plugin again would change nothing. */
export async function fingerprintOf(plugin: FoundPlugin, setup: PluginSetup): Promise<string> {
  const { path: location, format, code, manifest } = plugin;
  const named = await plugin.foreign?.files?.();
  const files = named?.map((file) => path.resolve(location, file)) ?? sourceFiles(location);
  const variables = manifest.requiresEnv.map(({ name }) => setup.env[name]);
  const config = [setup.settings, setup.entry, variables];
  return sha256(JSON.stringify([location, format, code, manifest, config, files.map(versionOf)]));
}

/** A plugin's own source files, through links too. Its dependencies do not count. */
function sourceFiles(location: string, visited = new Set<string>()): string[] {
  if (!location) return [];
  try {
    if (!fs.statSync(location).isDirectory()) {
      return SOURCE_FILE.test(path.basename(location)) ? [location] : [];
    }
    const realPath = fs.realpathSync.native(location);
    if (visited.has(realPath)) return [];
    visited.add(realPath);
    return fs
      .readdirSync(location)
      .filter((name) => !name.startsWith('.') && name !== 'node_modules')
      .flatMap((name) => sourceFiles(location + path.sep + name, visited));
  } catch (error) {
    // If the plugin needs what cannot be read, its import says so.
    if (isSystemError(error)) return [];
    throw error;
  }
}

function versionOf(file: string): string {
  try {
    const stats = fs.statSync(file);
    // Two quick saves can share a time stamp, so the content decides where it is cheap to read.
    const isSmall = stats.isFile() && stats.size < 2 ** 16;
    return `${file}:${isSmall ? sha256(fs.readFileSync(file)) : `${stats.size}:${stats.ctimeMs}`}`;
  } catch (error) {
    if (isSystemError(error)) return `${file}:${error.code ?? ''}`;
    throw error;
  }
}
