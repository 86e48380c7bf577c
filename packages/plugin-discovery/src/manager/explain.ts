import { isHermesError, quoteArgument } from '@hermes/plugin-api';
import { commandKey, ManagerError } from '@hermes/plugin-runtime';
import { discoverPlugins } from '../catalog/catalog';
import type { FailedPlugin } from '../loader/failure';
import type { LoadResult } from '../loader/loader';
import {
  FALLBACK_COMMAND,
  isSafeMode,
  type DiscoveryOptions,
  type ResolvedOptions,
} from '../sources/options';

const SAFE_MODE = 'HERMES_SAFE_MODE is set, so no plugin is loaded.';

function howToEnable(plugin: string, { commandName }: ResolvedOptions): string {
  return commandName
    ? `Turn it on with: ${commandName} plugins enable ${quoteArgument(plugin)}`
    : 'Enable it first.';
}

/** How to end a block by a plugin that fails. The model reads this too, so it says whose choice that is. */
export function howToDisable(
  plugin: string,
  { commandName, config, home, given }: DiscoveryOptions & { given: string[] },
): string {
  if (config || given.includes(plugin))
    return `To go on without it, the host must disable "${plugin}".`;
  const inHome = home === undefined ? '' : `HERMES_HOME=${quoteArgument(home)} `;
  const command = `${commandName ?? inHome + FALLBACK_COMMAND} plugins disable ${quoteArgument(plugin)}`;
  return `To go on without it, the user can run: ${command}`;
}

/** The likely reasons why no running plugin has this command. */
export async function explainUnknownCommand(
  command: string,
  failed: readonly FailedPlugin[],
  options: ResolvedOptions,
): Promise<string[]> {
  if (isSafeMode(options)) return [SAFE_MODE];
  const failures = failed.map(
    ({ name, problem }) => `The plugin "${name}" did not load. ${problem}`,
  );
  try {
    const off = (await discoverPlugins(options)).filter(
      ({ status, manifest, name }) =>
        (status === 'disabled' || status === 'not enabled') &&
        [name, ...manifest.providesCommands].map(commandKey).includes(commandKey(command)),
    );
    return [
      ...off.map(({ name }) => `The plugin "${name}" is off. ${howToEnable(name, options)}`),
      ...failures,
    ];
  } catch (error) {
    if (!isHermesError(error)) throw error;
    return [error.message, ...failures];
  }
}

/** The error for the first required plugin that is not running, if there is one. */
export function requiredPluginError(
  required: readonly string[],
  { loaded, failed }: LoadResult,
  options: ResolvedOptions,
): Error | undefined {
  const missing = required.find((name) => !loaded.some((plugin) => plugin.name === name));
  if (missing === undefined) return undefined;
  const failure = failed.find(({ name }) => name === missing);
  const nextStep = isSafeMode(options)
    ? SAFE_MODE
    : (failure?.problem ?? `It is not enabled. ${howToEnable(missing, options)}`);
  const problem = `The required plugin "${missing}" did not load.`;
  return new ManagerError('required-plugin', problem, nextStep, { cause: failure });
}

/** The error for a user's memory that no provider has erased, unless the host has no memory at all. */
export function unerasedMemoryError(
  hasProvider: boolean,
  failed: readonly FailedPlugin[],
  options: ResolvedOptions,
): Error | undefined {
  const failure = failed.find(({ name }) => name.startsWith('memory/'));
  const nextStep = hasProvider
    ? "The provider has no way to forget, so erase it with the provider's own tools."
    : isSafeMode(options)
      ? SAFE_MODE
      : failure && `The provider did not load. ${failure.problem}`;
  const problem = "The user's stored values are erased, but their memory is not.";
  return nextStep ? new ManagerError('cannot-forget', problem, nextStep) : undefined;
}
