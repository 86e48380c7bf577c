import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Environment } from '@hermes/plugin-api';
import { expandTilde, hasErrorCode, isFolder } from '@hermes/system';
import parseSpec from 'npm-package-arg';
import { FetchError } from './errors';

export interface GitOrigin {
  kind: 'git';
  url: string;
  /** A branch, a tag or a commit. */
  ref?: string;
  /** The plugin's folder in the repository. */
  folder?: string;
  /** What followed `#`: a branch or tag if there is one, else a commit, else a folder. */
  fragment?: string;
  /** What followed `/tree/` in a browser's URL: a ref, which may contain slashes, then a folder. */
  tree?: string;
}

export interface NpmOrigin {
  kind: 'npm';
  /** A package in a registry, or the path of a tarball. */
  spec: string;
  registry?: string;
}

export interface LocalOrigin {
  kind: 'local';
  path: string;
  /** The real path of a repository that is not trusted yet. A link that leads out of it is refused. */
  repository?: string;
}

/** Where a plugin comes from. */
export type Origin = (GitOrigin | NpmOrigin | LocalOrigin) & {
  /** If the origin is a marketplace, the name of the plugin to take from it. */
  plugin?: string;
};

/** How `parseOrigin` resolves what the user typed. */
interface OriginOptions {
  /** The folder that a relative path starts from. */
  cwd: string;
  env: Environment;
  /** A commit, tag or branch. With it, a local folder is treated as a git repository. */
  ref?: string;
}

const URL_WITH_SCHEME = /^(git\+)?(https?|ssh|git|file):\/\//;
const SCP_URL = /^[\w.-]+@[\w.-]+:/;
const GITHUB_SHORTHAND = /^(?:github:|(?:www\.)?github\.com\/)?([a-z\d][\w-]*\/[\w.-]+)([/#].*)?$/i;
// The look-ahead tells `name@<repository>` from `user@host:path`.
const FROM_MARKETPLACE = /^(?!git@)([\w.-]+)@(?=github:|[\w+]+:\/\/|(?![\w.-]+:))(.+)$/;
const BROWSER_URL = /^(https?:\/\/[^/]+\/[^/]+\/[^#?]+?)(?:\/-)?\/(tree|blob|commit)\/([^#?]+)/;
/** The marketplaces that Claude Code and Codex know by name without being told. */
const BUILT_IN_MARKETPLACES = new Map([
  ['claude-plugins-official', 'anthropics/claude-plugins-official'],
  ['openai-curated', 'openai/plugins'],
]);
const BAD_SPEC_CODES = ['EINVALIDPACKAGENAME', 'EINVALIDTAGNAME', 'EUNSUPPORTEDPROTOCOL'];

/**
 * Parses a path, `owner/repo`, a git URL, `npm:<spec>` or `<plugin>@<marketplace>`. A path that
 * exists wins over every shorthand. Paths in the result are absolute.
 */
export function parseOrigin(text: string, { cwd, env, ref }: OriginOptions): Origin {
  const origin = parseLocation(text, cwd, env);
  if (ref === undefined) return origin;
  if (origin.kind === 'git') return { ...origin, ref };
  if (origin.kind === 'local')
    return { kind: 'git', url: pathToFileURL(origin.path).href, ref, plugin: origin.plugin };
  throw new FetchError('bad-origin', 'Only a git repository has refs.', 'Leave out --ref.');
}

function parseLocation(text: string, cwd: string, env: Environment): Origin {
  const resolve = (file: string) => path.resolve(cwd, expandTilde(file, env));
  const hasTarballName = /\.(tgz|tar\.gz)$/.test(text);
  if (text.startsWith('npm:')) {
    const spec = text.slice('npm:'.length);
    const isTarball = hasTarballName && !/^https?:/.test(spec);
    return isTarball ? { kind: 'npm', spec: resolve(spec.replace(/^file:/, '')) } : npmOrigin(spec);
  }
  const local = { kind: 'local', path: resolve(text) } as const;
  if (fs.existsSync(local.path))
    return hasTarballName && !isFolder(local.path) ? { kind: 'npm', spec: local.path } : local;
  const [, plugin, marketplace] = FROM_MARKETPLACE.exec(text) ?? [];
  if (plugin && marketplace) {
    const isName = /^\w[\w-]*$/.test(marketplace) && !fs.existsSync(resolve(marketplace));
    const location = isName ? repositoryOf(marketplace, plugin) : marketplace;
    return { ...parseLocation(location, cwd, env), plugin };
  }
  const repository = parseGitOrigin(text);
  if (repository || !/:.*@/.test(text)) return repository ?? local;
  // This may be a mistyped URL with a password, so no message may repeat it.
  throw new FetchError(
    'bad-origin',
    'The source is neither a folder nor a git URL.',
    'A URL starts with https://, ssh:// or git@.',
  );
}

/** READMEs give a marketplace by the name that an earlier command has registered. */
function repositoryOf(marketplace: string, plugin: string): string {
  const repository = BUILT_IN_MARKETPLACES.get(marketplace);
  if (repository) return `github:${repository}`;
  throw new FetchError(
    'bad-origin',
    `"${marketplace}" is neither a folder nor a repository.`,
    `Install ${plugin}@<owner>/<repo>, with the repository that its README gives after "marketplace add".`,
  );
}

/** Returns `undefined` unless the string is a git URL or `owner/repo`. */
export function parseGitOrigin(text: string): GitOrigin | undefined {
  const [, repository, rest = ''] = GITHUB_SHORTHAND.exec(text) ?? [];
  if (repository) {
    const url = `https://github.com/${repository.replace(/\.git$/, '')}`;
    return parseGitOrigin(/^\/(tree|blob)\//.test(rest) ? url + rest : `${url}.git${rest}`);
  }
  if (!URL_WITH_SCHEME.test(text) && !SCP_URL.test(text)) return undefined;

  const [location = '', fragment] = text.replace(/^git\+/, '').split(/#(.*)/s);
  const [, page, view, tree = ''] =
    (!location.includes('.git/') && BROWSER_URL.exec(location)) || [];
  if (page) {
    const folder = view === 'blob' ? path.posix.dirname(tree) : tree.replace(/\/$/, '');
    return { kind: 'git', url: `${page}.git`, tree: decodeURIComponent(folder) };
  }
  const [, url = location, subfolder] = /^(.+?[^/]\.git)\/(.+)$/.exec(location) ?? [];
  const [ref, folder] = fragment?.split(/:(.*)/s) ?? [];
  if (folder !== undefined) return { kind: 'git', url, ref: ref || undefined, folder };
  return { kind: 'git', url, folder: subfolder, fragment: fragment || undefined };
}

/** Throws unless the spec names a package in a registry. */
export function npmOrigin(spec: string, registry?: string): NpmOrigin {
  if (isFromRegistry(spec)) return { kind: 'npm', spec, registry };
  throw new FetchError(
    'bad-origin',
    `"${spec}" is neither a package in a registry nor a tarball.`,
    'Name a folder or a git URL without "npm:".',
  );
}

/** Whether npm would take this spec from a registry. npm may run the scripts of any other kind. */
export function isFromRegistry(spec: string): boolean {
  try {
    return /^[\w@]/.test(spec) && parseSpec(spec).registry;
  } catch (error) {
    if (!hasErrorCode(error, ...BAD_SPEC_CODES)) throw error;
    return false;
  }
}

/** The inverse of `parseOrigin`. It writes `#<ref>:<folder>`, which a new branch cannot make ambiguous. */
export function formatOrigin(origin: Origin): string {
  const prefix = origin.plugin ? `${origin.plugin}@` : '';
  if (origin.kind === 'local') return prefix + origin.path;
  if (origin.kind === 'npm') return `${prefix}npm:${origin.spec}`;
  const { url, ref = '', folder } = origin;
  return prefix + url + (folder ? `#${ref}:${folder}` : ref && `#${ref}`);
}
