import fs from 'node:fs';
import path from 'node:path';
import type { PluginSetup } from '@hermes/plugin-api';
import { isSystemError, sha256 } from '@hermes/system';
import type { FoundPlugin } from '../sources/found-plugin';

const SOURCE_FILE = /\.([cm]?[jt]sx?|json|ya?ml)$|^SKILL\.md$/;

/** Tells whether a plugin has changed. Neither hash gives away a setting. */
export interface Fingerprint {
  /** Changes with its files. */
  codeVersion: string;
  /** Stays the same as long as loading it again would change nothing. */
  fingerprint: string;
}

/** Takes a plugin's fingerprint. */
export async function fingerprintOf(plugin: FoundPlugin, setup: PluginSetup): Promise<Fingerprint> {
  const { path: location, format, code, manifest } = plugin;
  const named = await plugin.foreign?.files?.();
  const files = named?.map((file) => path.resolve(location, file)) ?? sourceFiles(location);
  const codeVersion = sha256(files.map(versionOf).join('\0'));
  const variables = manifest.requiresEnv.map(({ name }) => setup.env[name]);
  const config = [setup.name, setup.settings, setup.entry, variables];
  const whole = JSON.stringify([location, format, code, manifest, config, codeVersion]);
  return { codeVersion, fingerprint: sha256(whole) };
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
