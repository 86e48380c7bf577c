import { isHermesError } from '@hermes/plugin-api';
import { isSystemError } from '@hermes/system';
import { resolveOptions, type DiscoveryOptions } from '../sources/options';
import { findProject } from '../sources/projects';

/** What to tell the user if the project around the working folder has plugins that wait for their trust. */
export async function projectNotice(given: DiscoveryOptions = {}): Promise<string | undefined> {
  const options = resolveOptions(given);
  const project = options.projectSwitch === false ? undefined : findProject(options);
  if (!project) return undefined;
  try {
    return (await import('./project-state')).describePending(project, options);
  } catch (error) {
    // A repository's files must not be able to stop the user's own plugins.
    if (!isHermesError(error) && !isSystemError(error)) throw error;
    return `This project's list of plugins cannot be read. ${error.message}`;
  }
}
