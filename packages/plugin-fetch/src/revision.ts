// What pins a plugin, so that another machine fetches exactly the same files.
import fs from 'node:fs';
import path from 'node:path';
import { sha256 } from '@hermes/system';
import parseSpec from 'npm-package-arg';
import { listFiles } from './files/file-list';
import { readPackage } from './npm/npm';
import type { Origin } from './origin';

export interface Revision {
  /** Of the repository that has the plugin's files. */
  commit?: string;
  /** Of the marketplace that lists it. */
  marketplaceCommit?: string;
  packageVersion?: string;
}

/** The origin, at the revision's commit or version. */
export function atRevision(origin: Origin, { commit, packageVersion }: Revision): Origin {
  if (origin.kind === 'git' && commit) return { ...origin, ref: commit };
  if (origin.kind !== 'npm' || !packageVersion || path.isAbsolute(origin.spec)) return origin;
  return { ...origin, spec: `${parseSpec(origin.spec).name ?? ''}@${packageVersion}` };
}

export function packageVersionIn(folder: string): string | undefined {
  const { version } = readPackage(folder);
  return typeof version === 'string' ? version : undefined;
}

/** The digest of a folder's files and links, by name and content. `skip` gets each relative path. */
export function contentDigest(folder: string, skip?: (file: string) => boolean): string {
  const lines = listFiles(folder, '', skip).map((name) => {
    const file = path.join(folder, name);
    const stats = fs.lstatSync(file);
    if (stats.isSymbolicLink()) return JSON.stringify([name, 'link', fs.readlinkSync(file)]);
    return JSON.stringify([name, stats.isFile() ? sha256(fs.readFileSync(file)) : 'special']);
  });
  return `sha256-${sha256(lines.sort().join('\n'))}`;
}

/** A formatted origin without what may be a token: a password, the user of a web URL, and a query. */
export function withoutCredentials(origin: string): string {
  return origin
    .replace(/(https?:\/\/)[^/]*@/i, '$1')
    .replace(/(:\/\/[^/:@]*):[^/]*@/, '$1@')
    .replace(/(https?:\/\/[^?#]*)\?[^#]*/i, '$1');
}
