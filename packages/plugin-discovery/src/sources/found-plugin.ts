import type { Manifest } from '@hermes/plugin-api';
import type { InlinePlugin } from './options';

/** One copy of a plugin, as a source reports it. */
export interface FoundPlugin {
  name: string;
  /** `bundled`, `user`, `project`, `entrypoint`, or the label of a host's source. */
  source: string;
  /** Its folder; empty for a plugin that has none. */
  path: string;
  manifest: Manifest;
  /** The module to import, or an inline plugin's function. */
  code?: string | InlinePlugin['register'];
  /** Why it cannot load. */
  problem?: string;
}

/** A found plugin, with the fields that tell whether two copies are the same one. */
export interface Candidate extends FoundPlugin {
  realPath: string;
  packageName?: string;
}

export function blankManifest(name: string): Manifest {
  return {
    name,
    version: '',
    description: '',
    tags: [],
    providesHooks: [],
    providesTools: [],
    providesCommands: [],
    requiresEnv: [],
    requiresPlugins: [],
    configSchema: {},
  };
}
