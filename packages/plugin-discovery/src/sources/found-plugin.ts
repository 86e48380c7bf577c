import {
  errorMessage,
  isHermesError,
  type FileLocation,
  type FormatPlugin,
  type Manifest,
  type ProviderKind,
} from '@hermes/plugin-api';
import { errorCode } from '@hermes/system';

/** Why a plugin cannot load. */
export interface Problem {
  /** The cause and the next step. */
  problem: string;
  /** The same, as an error code. */
  problemCode: string;
  /** The file that is at fault, if that is known. */
  problemLocation?: FileLocation;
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
  /** Set for a provider, which loads if it is chosen and not if it is enabled. */
  kind?: ProviderKind;
  /** Set for a project's plugin that the user has trusted: the folder in and below which it is on. */
  trustedFor?: string;
  /** The plugin as its format read it. One that could not be read has a `problem` instead. */
  definition?: FormatPlugin;
  /** For one that could not be read, the hooks that its format says it may handle. */
  declaredHooks?: FormatPlugin['declaredHooks'];
}

/** A found plugin, with the fields that tell whether two copies are the same one. */
export interface Candidate extends FoundPlugin {
  realPath: string;
  packageName?: string;
  /** It stands for a source that could not be read, which may hold any plugin. */
  isFailedSource?: boolean;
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

/** A plugin of which nothing has been read yet. */
export function blankCandidate(
  name: string,
  source: string,
  path = '',
  realPath = path,
): Candidate {
  return { name, source, path, realPath, manifest: blankManifest(name), format: 'native' };
}

/** Fills in a candidate from what its format read. */
export function define(candidate: Candidate, definition: FormatPlugin): Candidate {
  if (definition.manifest !== candidate.manifest) {
    const fields = Object.entries<unknown>(definition.manifest).filter(([, value]) => value);
    candidate.manifest = {
      ...blankManifest(candidate.manifest.name),
      ...Object.fromEntries(fields),
    };
  }
  candidate.format = definition.format;
  candidate.kind = definition.provider;
  candidate.definition = definition;
  return candidate;
}

/** Turns an error into fields of a plugin's row, so that it stops no other plugin. */
export function toProblem(error: unknown): Problem {
  return {
    problem: errorMessage(error),
    problemCode: errorCode(error) ?? 'plugin-error',
    problemLocation: isHermesError(error) ? error.location : undefined,
  };
}
