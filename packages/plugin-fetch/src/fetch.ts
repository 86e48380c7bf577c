// Gets a plugin's files into a staging folder, running nothing that came with them.
import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '@hermes/plugin-api';
import { isBelow, realPath } from '@hermes/system';
import { clone } from './git/clone';
import { assertInRepository, copyFolder } from './files/copy-folder';
import { fetchPackage } from './npm/dependencies';
import { FetchError } from './errors';
import { findIgnoredFiles } from './git/ignored-files';
import { applyEntry, findEntry, refuseMarketplace } from './marketplace';
import { formatOrigin, type Origin } from './origin';

export interface Fetched {
  /** The copy, inside the staging folder. Its name is the plugin's default name. */
  folder: string;
  /** Where `update` fetches from. */
  origin: Origin;
  commit?: string;
  /** Set for an npm package, which comes with its dependencies. */
  skippedScripts?: string[];
  warnings: string[];
}

/** Files that can be read on this machine, and that may not be changed unless they are a package. */
interface Source extends Omit<Fetched, 'warnings'> {
  /** The root of the clone, if they were cloned. */
  repository?: string;
}

export async function fetchPlugin(
  origin: Origin,
  stage: string,
  env: Environment,
): Promise<Fetched> {
  const source = await open(origin, stage, env);
  const shown = formatOrigin({ ...source.origin, plugin: undefined });
  if (origin.plugin === undefined) {
    refuseMarketplace(source.folder, shown);
    return copy(source, defaultName(source), stage, env);
  }

  const { entry, source: place } = findEntry(source.folder, origin.plugin, shown);
  const listed =
    typeof place === 'string'
      ? {
          ...source,
          folder: subfolder(source.repository ?? source.folder, source.folder, place, shown),
        }
      : await open(place, stage, env);
  const fetched = await copy(listed, entry.name, stage, env);
  applyEntry(fetched.folder, entry, fetched.commit);
  return { ...fetched, origin: { ...source.origin, plugin: entry.name } };
}

async function open(origin: Origin, stage: string, env: Environment): Promise<Source> {
  const own = fs.mkdtempSync(path.join(stage, 'source-'));
  if (origin.kind === 'npm') return { origin, ...(await fetchPackage(origin, own, env)) };
  if (origin.kind === 'local') return { origin, folder: openLocal(origin.path, own) };
  const repository = path.join(own, 'clone');
  const cloned = await clone(origin, repository, env);
  const folder = subfolder(repository, repository, cloned.origin.folder ?? '', origin.url);
  return { ...cloned, repository, folder };
}

/** The real path of a local plugin. A plugin of one file gets a folder and a manifest in `stage`. */
function openLocal(location: string, stage: string): string {
  const real = realPath(location);
  if (real !== undefined && isBelow(real, stage)) {
    throw new FetchError(
      'bad-origin',
      `${location} holds the Hermes home.`,
      "Name the plugin's own folder.",
    );
  }
  if (real !== undefined && fs.statSync(real).isDirectory()) return real;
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
  if (real !== undefined && fs.statSync(real).isDirectory()) return real;
  throw new FetchError(
    'bad-origin',
    `${origin} has no branch, tag, commit or folder "${folder}".`,
    'Check the name.',
  );
}

function defaultName({ origin, folder, repository }: Source): string {
  if (origin.kind === 'local') return path.basename(origin.path);
  if (origin.kind === 'npm' || folder !== repository) return path.basename(folder);
  return /([\w.-]+?)(\/?\.git)?\/?(\?.*)?$/.exec(origin.url)?.[1] ?? 'plugin';
}

async function copy(
  { repository, ...source }: Source,
  name: string,
  stage: string,
  env: Environment,
): Promise<Fetched> {
  const folder = path.join(stage, 'files', name.replace(/^\.+$|[/\\]/g, '-'));
  const isLocal = source.origin.kind === 'local';
  const ignored = isLocal ? await findIgnoredFiles(source.folder, stage, env) : [];
  const leaveOut = [...ignored, ...(isLocal ? ['node_modules'] : [])].map((file) =>
    path.join(source.folder, file),
  );
  const boundary = isLocal ? undefined : (repository ?? source.folder);
  const brokenLinks = copyFolder(source.folder, folder, { repository: boundary, leaveOut });

  const worthNaming = ignored.filter((file) => !/(^|\/)(node_modules|__pycache__)$/.test(file));
  const warnings = [
    ...(worthNaming.length > 0
      ? [`Git ignores these, so they were left out: ${listSome(worthNaming)}.`]
      : []),
    ...(brokenLinks.length > 0
      ? [`These links lead nowhere, so they were left out: ${listSome(brokenLinks)}.`]
      : []),
  ];
  return { ...source, folder, warnings };
}

function listSome(names: string[], limit = 10): string {
  const rest = names.length > limit ? ` and ${names.length - limit} more` : '';
  return names.slice(0, limit).join(', ') + rest;
}
