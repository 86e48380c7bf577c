import fs from 'node:fs';
import path from 'node:path';
import { sha256 } from '@hermes/config';
import { isRecord } from '@hermes/plugin-api';

const RECEIPT = '.hermes-install.json';

/** Where an installed plugin came from, and a digest of its files as they were installed. */
interface Receipt {
  version: 1;
  origin: string;
  digest: string;
}

export function writeReceipt(folder: string, origin: string): void {
  const file = path.join(folder, RECEIPT);
  const receipt: Receipt = { version: 1, origin, digest: digestOf(folder) };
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

/** Whether the folder holds just what was installed, so that it can be fetched again. */
export function isAsInstalled(folder: string): boolean {
  const receipt = readReceipt(folder);
  // A folder that was installed from, and is gone, leaves this copy as the only one.
  if (!receipt || (path.isAbsolute(receipt.origin) && !fs.existsSync(receipt.origin))) return false;
  return receipt.digest === digestOf(folder);
}

function digestOf(folder: string): string {
  const lines = fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.name === RECEIPT) return [];
    if (entry.isDirectory()) return `${entry.name}/${digestOf(file)}`;
    if (entry.isSymbolicLink()) return `${entry.name}>${fs.readlinkSync(file)}`;
    return `${entry.name}:${entry.isFile() ? sha256(fs.readFileSync(file)) : ''}`;
  });
  return sha256(lines.sort().join('\0'));
}
