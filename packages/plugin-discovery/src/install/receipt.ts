import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { readTextFile, sha256 } from '@hermes/config';
import * as v from 'valibot';

const RECEIPT = '.hermes-install.json';

const receiptSchema = v.object({
  origin: v.string(),
  /** Of the files as they were installed. */
  digest: v.optional(v.string()),
  /** Of what a local origin held at that time. */
  originDigest: v.optional(v.string()),
});

export function writeReceipt(folder: string, origin: string): void {
  const file = path.join(folder, RECEIPT);
  const originDigest = isLocal(origin) ? localOriginDigest(origin, folder) : undefined;
  const receipt = { version: 1, origin, digest: digestOf(folder), originDigest };
  // The plugin may have brought a link of this name. A URL may hold a token, hence the mode.
  fs.rmSync(file, { force: true });
  fs.writeFileSync(file, `${JSON.stringify(receipt, null, 2)}\n`, { mode: 0o600, flag: 'wx' });
}

/** A damaged receipt counts as none, so the plugin's files are treated as the only copy. */
export function readReceipt(folder: string): v.InferOutput<typeof receiptSchema> | undefined {
  const text = readTextFile(path.join(folder, RECEIPT));
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), receiptSchema), text);
  return result.success ? result.output : undefined;
}

/** Whether the folder holds just what was installed. */
export function isAsInstalled(folder: string): boolean {
  return readReceipt(folder)?.digest === digestOf(folder);
}

/** Whether its origin could give the same files again. If not, the installed copy is the only one. */
export function canFetchAgain(folder: string): boolean {
  const receipt = readReceipt(folder);
  if (!receipt) return false;
  if (!isLocal(receipt.origin)) return true;
  const now = localOriginDigest(receipt.origin, folder);
  return now !== undefined && now === receipt.originDigest;
}

function isLocal(origin: string): boolean {
  return /^(git\+)?file:/.test(origin) || path.isAbsolute(origin.replace(/^npm:/, ''));
}

/** `undefined` if the origin is gone, or is the installed folder itself. */
function localOriginDigest(origin: string, installed: string): string | undefined {
  const repository = /^(?:git\+)?(file:[^#]*)/.exec(origin)?.[1];
  const file = repository ? fileURLToPath(repository) : origin.replace(/^npm:/, '');
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats || fs.realpathSync(file) === fs.realpathSync(installed)) return undefined;
  if (repository) return `a repository, born ${stats.birthtimeMs}`;
  return stats.isFile() ? sha256(fs.readFileSync(file)) : digestOf(file, ['.git', 'node_modules']);
}

function digestOf(folder: string, skipped: string[] = []): string {
  const lines = fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.name === RECEIPT || skipped.includes(entry.name)) return [];
    if (entry.isDirectory()) return `${entry.name}/${digestOf(file)}`;
    if (entry.isSymbolicLink()) return `${entry.name}>${fs.readlinkSync(file)}`;
    return `${entry.name}:${entry.isFile() ? sha256(fs.readFileSync(file)) : ''}`;
  });
  return sha256(lines.sort().join('\0'));
}
