import fs from 'node:fs';
import path from 'node:path';
import { isSystemError, sha256 } from '@hermes/config';

const CODE = /\.([cm]?[jt]sx?|json|ya?ml)$/;

/** Changes whenever a source file in a plugin's folder does. Its dependencies do not count. */
export function codeVersion(folder: string): string {
  const parts: string[] = [];
  const visit = (current: string) => {
    for (const entry of fs.readdirSync(current, { withFileTypes: true })) {
      const file = path.join(current, entry.name);
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      try {
        if (entry.isDirectory()) visit(file);
        else if (CODE.test(entry.name)) parts.push(file, contentVersion(file));
      } catch (error) {
        // If the plugin needs what cannot be read, its import says so.
        if (!isSystemError(error)) throw error;
      }
    }
  };
  if (folder) visit(folder);
  return parts.join('\0');
}

function contentVersion(file: string): string {
  const stats = fs.statSync(file);
  // Two quick saves can share a time stamp, so the content decides where it is cheap to read.
  return stats.isFile() && stats.size < 2 ** 16
    ? sha256(fs.readFileSync(file))
    : `${stats.size}:${stats.ctimeMs}`;
}
