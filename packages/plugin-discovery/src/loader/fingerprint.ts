import fs from 'node:fs';
import path from 'node:path';
import type { PluginSetup } from '@hermes/plugin-api';
import { findFiles, isSystemError, sha256, toJson } from '@hermes/system';
import type { FoundPlugin } from '../sources/found-plugin';

const SOURCE_FILE = /\.([cm]?[jt]sx?|json|ya?ml)$|^SKILL\.md$/;

/** Tells whether a plugin has changed. Neither hash reveals a setting. */
export interface Fingerprint {
  /** Changes with its files. */
  codeVersion: string;
  /** Stays the same as long as loading it again would change nothing. */
  fingerprint: string;
}

/** Takes a plugin's fingerprint. */
export async function fingerprintOf(plugin: FoundPlugin, setup: PluginSetup): Promise<Fingerprint> {
  const { path: location, format, manifest, definition } = plugin;
  const named = await definition?.files?.();
  const files = named?.map((file) => path.resolve(location, file)) ?? sourceFiles(location);
  const codeVersion = sha256(files.map(versionOf).join('\0'));
  // The plugins of other formats take variables from `.env` that no manifest lists.
  const unlisted = format === 'native' ? [] : Object.keys(setup.fullEnv);
  const variables = [
    ...manifest.requiresEnv.map(({ name }) => setup.env[name]),
    ...unlisted.flatMap((name) =>
      setup.fullEnv[name] === setup.env[name] ? [] : [name, setup.fullEnv[name]],
    ),
  ];
  const config = [setup.name, setup.settings, setup.entry, variables];
  const whole = toJson([location, format, definition?.code, manifest, config, codeVersion]);
  return { codeVersion, fingerprint: sha256(whole) };
}

/** The source files at or below a plugin's path, through links too. Dependencies do not count. */
function sourceFiles(location: string): string[] {
  return findFiles(location, (name) => name.startsWith('.') || name === 'node_modules').filter(
    (file) => SOURCE_FILE.test(path.basename(file)),
  );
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
