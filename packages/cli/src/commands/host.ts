import { quoteArgument, type HookTable } from '@hermes/plugin-api';
import type { DiscoveryOptions } from '@hermes/plugin-discovery';

/** The program whose plugins the commands manage: the options of its `PluginManager`, and its name. */
export interface CliHost extends Omit<DiscoveryOptions, 'onlyForCommand'> {
  /** What users type before `plugins`. */
  commandName: string;
  /** The host's own hooks, which `doctor` and `dev` then accept. */
  hooks?: HookTable;
  /** `false` for a host that uses no memory provider or context engine. */
  providers?: boolean;
}

/** A command for the user to type, in the same profile. */
export function commandLine({ commandName, profile }: CliHost, ...words: string[]): string {
  const start = profile === undefined ? [] : ['--profile', profile];
  return [commandName, ...[...start, ...words].map(quoteArgument)].join(' ');
}
