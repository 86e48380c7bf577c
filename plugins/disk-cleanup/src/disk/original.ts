// A copy is litter only while its original is still there, unchanged.
import type { Stats } from 'node:fs';
import * as v from 'valibot';
import { identityOf } from './identity';

/** What a call copied, as it was just before the call. */
export interface Original {
  path: string;
  version: string;
  /** When the call began. A folder's version says nothing of what is deeper in it. */
  at: number;
}

// The type is public, so it is not inferred: users need not have the schema library.
export const StoredOriginal = v.object({ path: v.string(), version: v.string(), at: v.number() });

export function versionOf(stats: Stats): string {
  return `${identityOf(stats)}:${stats.size}:${stats.mtimeMs}`;
}
