import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { sha256 } from '@hermes/config';
import { isRecord } from '@hermes/plugin-api';

const RECEIPT = '.hermes-install.json';

/** Where an installed plugin came from, and a digest of its files as they were installed. */
interface Receipt {
  version: 1;
  origin: string;
  digest: string;
  /** For an origin on this machine: what it held. */
  originDigest?: string;
}

export function writeReceipt(folder: string, origin: string): void {
  const file = path.join(folder, RECEIPT);
  const receipt: Receipt = {
    version: 1,
    origin,
    digest: digestOf(folder),
    originDigest: localOriginDigest(origin, folder),
  };
  // The plugin may have brought a link of this name. A URL may hold a token, hence the mode.
  fs.rmSync(file, { force: true });
  fs.writeFileSync(file, `${JSON.stringify(receipt, null, 2)}\n`, { mode: 0o600, flag: 'wx' });
}

export function readReceipt(folder: string): Receipt | undefined {
  try {
    const receipt: unknown = JSON.parse(fs.readFileSync(path.join(folder, RECEIPT), 'utf8'));
    return isRecord(receipt) && typeof receipt.origin === 'string'
      ? (receipt as unknown as Receipt)
      : undefined;
  } catch {
    return undefined;
  }
}

/** Whether the folder holds just what was installed. */
export function isAsInstalled(folder: string): boolean {
  return readReceipt(folder)?.digest === digestOf(folder);
}

/** Whether its origin could give the same files again. If not, the installed copy is the only one. */
export function canFetchAgain(folder: string): boolean {
  const receipt = readReceipt(folder);
  if (!receipt) return false;
  const now = localOriginDigest(receipt.origin, folder);
  return now !== '' && now === receipt.originDigest;
}

/** `undefined` for a remote origin, and '' for one that is gone or is the installed folder itself. */
function localOriginDigest(origin: string, installed: string): string | undefined {
  const repository = /^(?:git\+)?(file:[^#]*)/.exec(origin)?.[1];
  const file = repository ? fileURLToPath(repository) : origin.replace(/^npm:/, '');
  if (!path.isAbsolute(file)) return undefined;
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats || fs.realpathSync(file) === fs.realpathSync(installed)) return '';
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
