import fs from 'node:fs';
import path from 'node:path';
import { configFile, readYaml } from '@hermes/config';
import { isHermesError, isRecord } from '@hermes/plugin-api';

const TRACES = ['state.db', '.update_check', 'hermes-agent'];

/** Whether the Python Hermes has run in a home, or is installed there. */
export function isPythonHome(home: string): boolean {
  return TRACES.some((name) => fs.existsSync(path.join(home, name)));
}

/** The Python Hermes reads the same `plugins.enabled`, where `disk-cleanup` names its own cleaner. */
export async function pythonCleanerWarnings(home: string, isAttached: boolean): Promise<string[]> {
  if (!isAttached && !isPythonHome(home)) return [];
  const config = await readYaml(configFile(home)).catch((error: unknown) => {
    // `doctor` reports a config that cannot be read.
    if (!isHermesError(error)) throw error;
  });
  const plugins = isRecord(config) && isRecord(config.plugins) ? config.plugins : {};
  // A list, one name, or a list inside a string.
  const namesUs = (list: unknown) =>
    /(^|["'[\s,])disk-cleanup($|["'\]\s,\\])/.test(JSON.stringify(list ?? ''));
  if (!namesUs(plugins.enabled) || namesUs(plugins.disabled)) return [];
  return [
    'disk-cleanup is in plugins.enabled, so the Python Hermes also runs its own cleaner, which has none of these guards. Turn it off with: hermes plugins disable disk-cleanup',
  ];
}
