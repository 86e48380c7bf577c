// A copy is litter only while its original is still there, unchanged.
import type { Stats } from 'node:fs';
import * as v from 'valibot';
import { identityOf } from './identity';

/** What a call copied, as it was just before the call. */
export const Original = v.object({
  path: v.string(),
  version: v.string(),
  /** When the call began. A folder's version says nothing of what is deeper in it. */
  at: v.number(),
});
export type Original = v.InferOutput<typeof Original>;

export function versionOf(stats: Stats): string {
  return `${identityOf(stats)}:${stats.size}:${stats.mtimeMs}`;
}
