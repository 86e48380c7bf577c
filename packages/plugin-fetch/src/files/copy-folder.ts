import fs from 'node:fs';
import path from 'node:path';
import { isAtOrBelow, realPath } from '@hermes/system';
import { FetchError } from '../errors';

/** The limits of a copy. */
interface CopyOptions {
  /** The real path of a fetched repository. A link that points outside it is refused. */
  repository?: string;
  /** Real paths that are not copied. */
  leaveOut?: string[];
}

/**
 * Makes a writable, self-contained copy of `source`, which must be a real path. A link is replaced
 * by its target, unless the target is copied too. Returns the broken links, which are left out.
 */
export function copyFolder(
  source: string,
  destination: string,
  { repository, leaveOut = [] }: CopyOptions = {},
): string[] {
  const skipped = new Set(leaveOut);
  const brokenLinks: string[] = [];
  /** The destination of each folder that is being copied. */
  const copies = new Map([[source, destination]]);

  function copy(from: string, to: string): void {
    const stats = fs.lstatSync(from);
    if (stats.isSymbolicLink()) {
      copyLink(from, to);
    } else if (stats.isFile()) {
      fs.copyFileSync(from, to);
      fs.chmodSync(to, (stats.mode & 0o755) | 0o600);
    } else if (stats.isDirectory()) {
      fs.mkdirSync(to, { recursive: true });
      for (const name of fs.readdirSync(from)) {
        const child = path.join(from, name);
        if (name !== '.git' && !skipped.has(child)) copy(child, path.join(to, name));
      }
    }
  }

  function copyLink(link: string, to: string): void {
    const name = path.relative(destination, to);
    const real = realPath(link);
    const target = real ?? path.resolve(path.dirname(link), fs.readlinkSync(link));
    if (repository) assertInRepository(repository, target, `The link ${name}`);
    if (real === undefined) {
      brokenLinks.push(name);
      return;
    }
    const isLeftOut = leaveOut.some((file) => isAtOrBelow(file, real));
    for (const [folder, copied] of copies) {
      if (!isAtOrBelow(folder, real) || (isLeftOut && folder === source)) continue;
      const inCopy = path.join(copied, path.relative(folder, real));
      fs.symlinkSync(path.relative(path.dirname(to), inCopy) || '.', to);
      return;
    }
    if (!repository && [link, destination].some((file) => isAtOrBelow(real, file))) {
      const problem = `The link ${name} leads to ${real}, which contains the plugin itself or the Hermes home.`;
      throw new FetchError('bad-link', problem, 'Link to the files that the plugin needs.');
    }
    copies.set(real, to);
    copy(real, to);
  }

  copy(source, destination);
  return brokenLinks;
}

/** `.git` counts as outside, because its config has the URL, which may contain a token. */
export function assertInRepository(repository: string, file: string, subject: string): void {
  const segments = path.relative(repository, file).split(path.sep);
  if (isAtOrBelow(repository, file) && !segments.includes('.git')) return;
  const problem = `${subject} leads outside the plugin's repository.`;
  throw new FetchError('bad-link', problem, 'Nothing was installed.');
}
