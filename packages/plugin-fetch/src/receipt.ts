import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { readTextFile, realPath, sha256, tryParseJson } from '@hermes/system';
import * as v from 'valibot';
import { listFiles } from './files/file-list';

const RECEIPT = '.hermes-install.json';

const receiptSchema = v.object({
  origin: v.string(),
  commit: v.optional(v.string()),
  /** The digest of the whole folder, as installed. */
  digest: v.optional(v.string()),
  /** Identifies a local tarball or repository as it was at the install. */
  originDigest: v.optional(v.string()),
  /** The digest of each file. Older receipts lack it. */
  files: v.optional(v.record(v.string(), v.string())),
});

/** Where an installed plugin came from, and what was installed. */
export type Receipt = v.InferOutput<typeof receiptSchema>;

/** Records the origin and the digests in a staged plugin. Call it after the last change to the folder. */
export function writeReceipt({
  folder,
  origin,
  commit,
}: { folder: string } & Pick<Receipt, 'origin' | 'commit'>): void {
  const file = path.join(folder, RECEIPT);
  const originDigest = packedOriginDigest(origin);
  const files = Object.fromEntries(fileDigests(folder));
  const receipt = { version: 1, origin, commit, digest: digestOf(folder), originDigest, files };
  // The plugin may contain a link of this name. The file is private because the URL may contain a token.
  fs.rmSync(file, { force: true });
  fs.writeFileSync(file, `${JSON.stringify(receipt, null, 2)}\n`, { mode: 0o600, flag: 'wx' });
}

/** Returns `undefined` if the receipt is missing or damaged. The plugin's files then count as the only copy. */
export function readReceipt(folder: string): Receipt | undefined {
  if (!fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return undefined;
  const result = v.safeParse(receiptSchema, tryParseJson(readTextFile(path.join(folder, RECEIPT))));
  return result.success ? result.output : undefined;
}

/** The digest of each file and link, by its relative path. The dependencies count as one file. */
export function fileDigests(folder: string): Map<string, string> {
  const isOwn = (file: string) => file !== RECEIPT && path.basename(file) !== '__pycache__';
  const files = listFiles(folder, '', (file) => file === 'node_modules' || !isOwn(file));
  if (fs.existsSync(path.join(folder, 'node_modules'))) files.push('node_modules');
  return new Map(files.map((file) => [file, sha256(digestInput(path.join(folder, file)))]));
}

/** Whether the folder contains exactly what was installed. */
export function isAsInstalled(folder: string, receipt: Receipt): boolean {
  return receipt.digest === digestOf(folder);
}

/** Whether the origin still has the same files. If not, the installed copy is the only one. */
export function canFetchAgain(folder: string, { origin, originDigest, files }: Receipt): boolean {
  const source = localPath(origin);
  if (source === undefined) return true;
  const packed = packedOriginDigest(origin);
  if (packed !== undefined) return packed === originDigest;
  const real = realPath(source);
  if (real === undefined || real === realPath(folder)) return false;
  if (!files) return originDigest === digestOf(real, ['.git', 'node_modules']);
  // A link in the origin was either kept as it is, or replaced by its target.
  const isInOrigin = ([name, digest]: [string, string]) => {
    const file = path.join(real, name);
    const target = realPath(file);
    return (
      target !== undefined && [file, target].some((each) => sha256(digestInput(each)) === digest)
    );
  };
  return Object.entries(files).every((entry) => entry[0] === 'node_modules' || isInOrigin(entry));
}

function localPath(origin: string): string | undefined {
  const location = origin.replace(/^([\w.-]+@)?(npm:|git\+)?/, '');
  if (location.startsWith('file:')) return fileURLToPath(location);
  return path.isAbsolute(location) ? location : undefined;
}

/** Returns `undefined` unless the origin is a local tarball or repository. Receipts store the result. */
function packedOriginDigest(origin: string): string | undefined {
  const file = localPath(origin);
  const stats = file === undefined ? undefined : fs.statSync(file, { throwIfNoEntry: false });
  if (!file || !stats) return undefined;
  if (origin.includes('file://')) return `a repository, born ${stats.birthtimeMs}`;
  return stats.isFile() ? sha256(fs.readFileSync(file)) : undefined;
}

function digestOf(folder: string, skipped: string[] = []): string {
  const names = fs
    .readdirSync(folder)
    .filter((name) => ![RECEIPT, '__pycache__', ...skipped].includes(name));
  return sha256(
    names
      .map((name) => name + digestInput(path.join(folder, name)))
      .sort()
      .join('\0'),
  );
}

/** The string that a file's digest is taken from. A change here would make every install look edited. */
function digestInput(file: string): string {
  const stats = fs.lstatSync(file);
  if (stats.isDirectory()) return `/${digestOf(file)}`;
  if (stats.isSymbolicLink()) return `>${fs.readlinkSync(file)}`;
  return `:${stats.isFile() ? sha256(fs.readFileSync(file)) : ''}`;
}
