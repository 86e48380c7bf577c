import path from 'node:path';

/** The folder that holds all of this plugin's state in a home. */
export function stateFolder(home: string): string {
  return path.join(home, 'disk-cleanup');
}
