import fs from 'node:fs';
import { readTextFile, tryParseJson } from '@hermes/system';
import * as v from 'valibot';
import { Insertion } from '../settings/insertions';

/** What `attach` did to a settings file. It holds none of the user's settings. */
const Receipt = v.object({
  version: v.literal(1),
  file: v.string(),
  /** The file and the keys that were not there before. */
  createdFile: v.boolean(),
  createdKeys: v.array(v.string()),
  insertions: v.array(Insertion),
  /** The entries added to the agent's permissions. Receipts of version 0.1 lack the field. */
  permissions: v.optional(v.array(v.string()), []),
});
export type Receipt = v.InferOutput<typeof Receipt>;

/** A damaged receipt counts as none. The hooks are then found by their command. */
export function readReceipt(file: string, settingsFile: string): Receipt | undefined {
  const { success, output } = v.safeParse(Receipt, tryParseJson(readTextFile(file)));
  // The settings file moves when a profile or the user's folder is renamed.
  return success && (output.file === settingsFile || !fs.existsSync(output.file))
    ? output
    : undefined;
}
