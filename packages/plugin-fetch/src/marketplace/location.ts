import path from 'node:path';
import * as v from 'valibot';
import { FetchError } from '../errors';
import { npmOrigin, parseGitOrigin, type GitOrigin, type NpmOrigin } from '../origin';
import type { Archive } from './archive';
import type { Listing } from './catalog';

/** Where a listed plugin's files are. A `folder` is relative to the marketplace. */
export type Location = GitOrigin | NpmOrigin | Archive | { kind: 'folder'; path: string };

const address = v.pipe(v.string(), v.maxLength(4096));
const text = v.nullish(address);
const digest = v.nullish(v.pipe(v.string(), v.hexadecimal()));
const pin = { ref: text, sha: digest, path: text };
const sourceSchema = v.variant('source', [
  v.object({ source: v.optional(v.literal('local')), path: v.string() }),
  v.object({ source: v.picklist(['url', 'git-subdir']), url: address, ...pin }),
  v.object({ source: v.literal('github'), repo: address, ...pin }),
  v.object({ source: v.literal('npm'), package: address, version: text, registry: text }),
  v.object({ source: v.literal('archive'), url: address, sha256: digest }),
  v.object({ source: v.literal('command'), command: v.string() }),
]);

export function locationOf({ entry, pluginRoot = '' }: Listing): Location {
  const inMarketplace = (folder: string): Location => ({
    kind: 'folder',
    path: folder.startsWith('.') ? folder : path.join(pluginRoot, folder),
  });
  const refuse = (cause: string, nextStep = 'Get the plugin yourself, and install its folder.') =>
    new FetchError('bad-marketplace', `The entry "${entry.name}" ${cause}.`, nextStep);

  if (typeof entry.source === 'string') return inMarketplace(entry.source);
  const { success, output } = v.safeParse(sourceSchema, entry.source);
  if (!success) throw refuse('has no source that can be read');
  switch (output.source) {
    case undefined:
    case 'local':
      return inMarketplace(output.path);
    case 'npm':
      return npmOrigin(
        `${output.package}@${output.version ?? 'latest'}`,
        output.registry ?? undefined,
      );
    case 'archive':
      return { kind: 'archive', url: output.url, sha256: output.sha256?.toLowerCase() };
    case 'command':
      throw refuse(
        'would run a program to install, which is never done',
        `If you trust it, run it yourself and install the folder that it prints: ${output.command}`,
      );
    default: {
      const url = output.source === 'github' ? output.repo : output.url;
      const { sha, ref, path: folder } = output;
      // Codex takes a relative URL for a repository inside the marketplace.
      if (/^\.(\/|$)/.test(url)) return inMarketplace(`./${path.join(url, folder ?? '')}`);
      const repository = parseGitOrigin(url);
      if (!repository) throw refuse('has no git URL');
      return {
        ...repository,
        ref: sha ?? ref ?? repository.ref,
        folder: folder ?? repository.folder,
      };
    }
  }
}
