import {
  errorMessage,
  type FormatPlugin,
  type Manifest,
  type ProviderKind,
} from '@hermes/plugin-api';
import { errorCode, type Cache } from '@hermes/system';
import type { InlinePlugin, PluginConfig, ResolvedOptions } from './options';

/** Why a plugin cannot load. */
export interface Problem {
  /** The cause and the next step. */
  problem: string;
  /** The same, as an error code. */
  problemCode: string;
}

/** One copy of a plugin, as a source reports it. */
export interface FoundPlugin extends Partial<Problem> {
  name: string;
  /** `bundled`, `user`, `project`, `entrypoint`, or the label of a host's source. */
  source: string;
  /** Its folder, or its only file. Empty for a plugin that has neither. */
  path: string;
  manifest: Manifest;
  /** `native`, or what one of the host's formats calls it. A missing plugin has none. */
  format?: string;
  /** The module to import, or an inline plugin's function. */
  code?: string | InlinePlugin['register'];
  /** The plugin as its format read it, unless it is native. @internal */
  foreign?: FormatPlugin;
}

/** A found plugin, with the fields that tell whether two copies are the same one. */
export interface Candidate extends FoundPlugin {
  realPath: string;
  packageName?: string;
}

/** One pass over the sources. */
export interface Search {
  options: ResolvedOptions;
  config: Pick<PluginConfig, 'entries' | 'formats'>;
  cache: Cache;
  /** Set while looking in the folder of this kind of provider. */
  provider?: ProviderKind;
}

/** A manifest with only a name. */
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

/** A native plugin of which nothing has been read yet. */
export function blankCandidate(
  name: string,
  source: string,
  path = '',
  realPath = path,
): Candidate {
  return { name, source, path, realPath, manifest: blankManifest(name), format: 'native' };
}

/** Puts an error in a plugin's row, so that it stops no other plugin. */
export function toProblem(error: unknown): Problem {
  return { problem: errorMessage(error), problemCode: errorCode(error) ?? 'plugin-error' };
}
