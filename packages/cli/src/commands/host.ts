import type { DiscoveryOptions } from '@hermes/plugin-discovery';

/** The program whose plugins the commands manage. */
export interface CliHost extends DiscoveryOptions {
  commandName: string;
  /** The folder of the providers that ship with the program. */
  bundledProviders: string;
  /** Where the packages that a new plugin's test imports are, by name. */
  authorPackages: Record<string, string>;
}
