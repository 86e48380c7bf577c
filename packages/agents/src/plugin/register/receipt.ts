import path from 'node:path';
import { readTextFile, tryParseJson } from '@hermes/system';
import * as v from 'valibot';
import { FileReceipt } from './setting-edits';

/** What attaching changed for one folder of an agent's settings. */
const Place = v.object({
  files: v.record(v.string(), FileReceipt),
  createdFolders: v.array(v.string()),
});
export type Place = v.InferOutput<typeof Place>;

/** By the agent's folder, since a variable such as `CODEX_HOME` can give a user several. */
const Receipt = v.object({ version: v.literal(1), places: v.record(v.string(), Place) });
export type Receipt = v.InferOutput<typeof Receipt>;

export const receiptFile = (folder: string) => path.join(folder, 'receipt.json');

/** Without a readable receipt, detaching still removes our entries, though not as exactly. */
export function readReceipt(folder: string): Receipt {
  const parsed = v.safeParse(Receipt, tryParseJson(readTextFile(receiptFile(folder))));
  return parsed.success ? parsed.output : { version: 1, places: {} };
}
