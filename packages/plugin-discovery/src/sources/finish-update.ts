import { withStage } from '@hermes/plugin-fetch';

/** Waits for the update that is moving a plugin's files, or finishes one that was killed. */
export function finishUpdate(pluginsFolder: string): Promise<void> {
  return withStage(pluginsFolder, () => Promise.resolve());
}
