import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { isBelow, isFolder, realPath, someOf } from '@hermes/system';
import { clone } from './git/clone';
import { assertInRepository, copyFolder } from './files/copy-folder';
import { fetchPackage, skippedScriptsWarning } from './npm/dependencies';
import { FetchError } from './errors';
import { findIgnoredFiles } from './git/ignored-files';
import { applyEntry } from './marketplace/apply-entry';
import { fetchArchive, type Archive } from './marketplace/archive';
import { findListing, refuseMarketplace } from './marketplace/catalog';
import { locationOf } from './marketplace/location';
import { formatOrigin, type LocalOrigin, type Origin } from './origin';
import { atRevision, packageVersionIn, type Revision } from './revision';

/** A plugin's files in the staging folder. */
export interface Fetched {
  /** The copy. The folder's name is the plugin's default name. */
  folder: string;
  /** The origin to fetch an update from. A URL in it may contain a token. */
  origin: string;
  /** The commit that was checked out, for a git origin. */
  commit?: string;
  /** What fetches exactly these files again. */
  revision: Revision;
  /** Whether this is an npm package, which already has its dependencies. */
  isPackage: boolean;
  /** What was left out or skipped. */
  warnings: string[];
  /** The plugins that it needs from the same marketplace, each with its origin. */
  dependencies: { name: string; origin: Origin }[];
}

/** A local folder, a clone or an unpacked package to copy from. It is never written to. */
interface Source<From = Origin> {
  origin: From;
  folder: string;
  /** The root of the clone. */
  repository?: string;
  commit?: string;
  /** The packages whose install scripts npm skipped. */
  skippedScripts?: string[];
}

/** Copies a plugin's files into the staging folder, as they were at `revision` if given. None of its code or scripts run. */
export async function fetchPlugin(
  origin: Origin,
  stage: string,
  env: Environment,
  revision: Revision = {},
): Promise<Fetched> {
  const outer = origin.plugin === undefined ? revision : { commit: revision.marketplaceCommit };
  const source = await openSource(atRevision(origin, outer), stage, env);
  const shown = formatOrigin({ ...source.origin, plugin: undefined });
  if (origin.plugin === undefined) {
    refuseMarketplace(source.folder, shown);
    const copy = await copySource(source, defaultName(source), stage, env);
    return { ...copy, origin: shown, dependencies: [] };
  }

  const listing = findListing(source.folder, origin.plugin, shown);
  const { name } = listing.entry;
  const location = locationOf(listing);
  const { folder, repository = folder } = source;
  const listed =
    location.kind === 'folder'
      ? { ...source, folder: subfolder(repository, folder, location.path, shown) }
      : location.kind === 'archive'
        ? await openArchive(location, stage)
        : await openSource(atRevision(location, revision), stage, env);
  const copy = await copySource(listed, name, stage, env);
  const applied = applyEntry(listing, { ...copy, isShared: listed.folder === folder });
  const originOf = (plugin: string) => ({ ...source.origin, plugin });
  return {
    ...copy,
    origin: formatOrigin(originOf(name)),
    revision: { ...copy.revision, marketplaceCommit: source.commit },
    warnings: [...copy.warnings, ...applied.warnings],
    dependencies: applied.dependencies.map((each) => ({ name: each, origin: originOf(each) })),
  };
}

async function openArchive(origin: Archive, stage: string): Promise<Source<Archive>> {
  return { origin, folder: await fetchArchive(origin, fs.mkdtempSync(path.join(stage, 'zip-'))) };
}

async function openSource(origin: Origin, stage: string, env: Environment): Promise<Source> {
  const scratch = fs.mkdtempSync(path.join(stage, 'source-'));
  if (origin.kind === 'npm') return { origin, ...(await fetchPackage(origin, scratch, env)) };
  if (origin.kind === 'local') return { origin, folder: openLocal(origin, scratch) };
  const repository = path.join(scratch, 'clone');
  const cloned = await clone(origin, repository, env);
  const folder = subfolder(repository, repository, cloned.origin.folder ?? '', origin.url);
  return { ...cloned, repository, folder };
}

/** Returns the real path of a local plugin. A single-file plugin gets a folder and a manifest in `stage`. */
function openLocal({ path: location, repository }: LocalOrigin, stage: string): string {
  const real = realPath(location);
  if (real && repository) assertInRepository(repository, real, location);
  if (real !== undefined && isBelow(real, stage)) {
    throw new FetchError(
      'bad-origin',
      `${location} contains the Hermes home.`,
      "Name the plugin's own folder.",
    );
  }
  if (real !== undefined && isFolder(real)) return real;
  const { name, ext } = path.parse(location);
  if (real === undefined || !/^\.[cm]?[jt]s$/.test(ext)) {
    const nextStep =
      'Name a folder, owner/repo, a git URL, npm:<package> or <plugin>@<repository>.';
    throw new FetchError('bad-origin', `${location} is not a folder.`, nextStep);
  }
  fs.copyFileSync(real, path.join(stage, `index${ext}`));
  fs.writeFileSync(path.join(stage, 'plugin.yaml'), `name: ${JSON.stringify(name)}\n`);
  return stage;
}

function subfolder(repository: string, base: string, folder: string, origin: string): string {
  const real = realPath(path.join(base, folder));
  assertInRepository(repository, real ?? path.join(base, folder), `The folder ${folder}`);
  if (real !== undefined && isFolder(real)) return real;
  throw new FetchError(
    'bad-origin',
    `${origin} has no branch, tag, commit or folder "${folder}".`,
    'Check the name.',
  );
}

function defaultName({ origin, folder, repository }: Source): string {
  if (origin.kind === 'local') return path.basename(origin.path);
  if (origin.kind === 'npm' || folder !== repository) return path.basename(folder);
  return /(?<![\w.-])([\w.-]+?)(\/?\.git)?\/?(\?.*)?$/.exec(origin.url)?.[1] ?? 'plugin';
}

async function copySource(
  {
    origin,
    folder: from,
    repository = from,
    commit,
    skippedScripts = [],
  }: Source<Origin | Archive>,
  name: string,
  stage: string,
  env: Environment,
): Promise<Omit<Fetched, 'origin' | 'dependencies'>> {
  const folder = path.join(stage, 'files', name.replace(/^\.+$|[/\\]/g, '-'));
  const isLocal = origin.kind === 'local';
  const ignored = isLocal ? await findIgnoredFiles(from, stage, env) : [];
  const leaveOut = [...ignored, 'node_modules'].map((file) => path.join(from, file));
  const limits = isLocal ? { leaveOut, repository: origin.repository } : { repository };
  const brokenLinks = copyFolder(from, folder, limits);

  const notable = ignored.filter((file) => !/(^|\/)(node_modules|__pycache__)$/.test(file));
  const warnings = [
    ...leftOutWarning('Git ignores these', notable),
    ...leftOutWarning('These links lead nowhere', brokenLinks),
    ...skippedScriptsWarning(skippedScripts),
  ];
  const isPackage = origin.kind === 'npm';
  const revision = { commit, packageVersion: isPackage ? packageVersionIn(folder) : undefined };
  return { folder, commit, revision, isPackage, warnings };
}

function leftOutWarning(reason: string, files: string[]): string[] {
  if (files.length === 0) return [];
  return [`${reason}, so they were left out: ${someOf(files, 10)}.`];
}
