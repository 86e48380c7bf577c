// Files in the Hermes home that one package writes and another must find.
import path from 'node:path';
import { ExpiringFolder } from './expiring-folder';

/** While this file is in the plugins folder, a plugin there may be missing, or lack its data. */
export const REPLACEMENT_JOURNAL = '.replacing.json';

/** Holds the context that was too long to send to a model. Its groups are users. */
export function longContextFolder(home: string): ExpiringFolder {
  return new ExpiringFolder(path.join(home, 'cache', 'hook-context'));
}
