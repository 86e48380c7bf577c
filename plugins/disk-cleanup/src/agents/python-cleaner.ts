import { Message } from '@hermes/agents';
import { configFile, isPythonHome, readYaml, rootHome } from '@hermes/config';
import { isHermesError, isRecord } from '@hermes/plugin-api';

/** The Python Hermes reads the same `plugins.enabled`, where `disk-cleanup` names its own cleaner. */
export async function pythonCleanerFaults(home: string, isAttached: boolean): Promise<Message[]> {
  if (!isAttached && ![home, rootHome(home)].some(isPythonHome)) return [];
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
    new Message(
      'disk-cleanup is in plugins.enabled, so the Python Hermes also runs its own cleaner, which has none of these guards. Write "@hermes/disk-cleanup" there, in quotes, which only ours matches. Or turn both off with:',
      'hermes plugins disable disk-cleanup',
    ),
  ];
}
