// Gets a plugin's files into a staging folder, running nothing that came with them.
import fs from 'node:fs';
import path from 'node:path';
import { expandTilde, hasErrorCode } from '@hermes/config';
import { isRecord } from '@hermes/plugin-api';
import parseSpec from 'npm-package-arg';
import type { ResolvedOptions } from '../sources/options';
import { isInside, readPackageJson } from '../sources/entry-module';
import { run } from './run';
import { InstallError } from './errors';

const GIT_URL = /^(git\+)?(https?|ssh|git|file):\/\/|^[\w.-]+@[\w.-]+:/;
const BAD_SPEC_CODES = ['EINVALIDPACKAGENAME', 'EINVALIDTAGNAME', 'EUNSUPPORTEDPROTOCOL'];
const NPM_INSTALL = [
  ...['install', '--ignore-scripts', '--omit=dev', '--legacy-peer-deps', '--global=false'],
  ...['--install-strategy=nested', '--no-audit', '--no-fund', '--no-package-lock'],
  // npm builds a git dependency with its scripts, whatever --ignore-scripts says.
  ...['--no-bin-links', '--git=git-dependencies-are-not-installed'],
];

function isFromRegistry(spec: string): boolean {
  try {
    return parseSpec(spec).registry;
  } catch (error) {
    if (!hasErrorCode(error, ...BAD_SPEC_CODES)) throw error;
    return false;
  }
}

/** Makes a local origin absolute, so that it means the same from any working folder. */
export function resolveOrigin(origin: string, { cwd, env }: ResolvedOptions): string {
  const local = (file: string) => path.resolve(cwd, expandTilde(file, env));
  if (GIT_URL.test(origin)) return origin;
  if (!origin.startsWith('npm:')) return local(origin);
  const spec = origin.slice('npm:'.length);
  if (/\.(tgz|tar\.gz)$/.test(spec)) return `npm:${local(spec.replace(/^file:/, ''))}`;
  if (!spec.startsWith('-') && isFromRegistry(spec)) return origin;
  throw new InstallError(
    'bad-origin',
    `"${spec}" is neither a package in a registry nor a tarball.`,
    'Name a folder or a git URL without "npm:".',
  );
}

/** Gives the folder, inside `stage`, that holds the plugin. Its name is the plugin's default name. */
export async function fetchPlugin(
  origin: string,
  stage: string,
  host: ResolvedOptions,
): Promise<string> {
  if (origin.startsWith('npm:')) return fetchPackage(origin.slice('npm:'.length), stage, host);

  const isGit = GIT_URL.test(origin);
  const [location = '', ref] = isGit ? origin.replace(/^git\+/, '').split('#') : [origin];
  const name =
    path.basename(location.replace(/\/?\.git\/?$/, '')).replace(/^\.+$|.*:/, '') || 'plugin';
  const folder = path.join(stage, 'files', name);
  if (isGit) {
    const branch = ref ? [`--branch=${ref}`] : [];
    const clone = ['clone', '--quiet', '--depth=1', '--template=', ...branch, '--', location];
    await run('git', ['-c', 'core.hooksPath=/dev/null', ...clone, folder], stage, host.env);
    fs.rmSync(path.join(folder, '.git'), { recursive: true });
  } else {
    copyFolder(location, folder);
  }
  await installDependencies(folder, stage, host);
  return folder;
}

function copyFolder(from: string, to: string): void {
  if (!fs.statSync(from, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InstallError(
      'bad-origin',
      `${from} is not a folder.`,
      'Name a folder, a git URL or npm:<package>.',
    );
  }
  const source = fs.realpathSync(from);
  if (isInside(source, to)) {
    throw new InstallError(
      'bad-origin',
      `${from} holds the Hermes home.`,
      "Name the plugin's own folder.",
    );
  }
  const skipped = ['.git', 'node_modules'].map((name) => path.join(source, name));
  fs.cpSync(source, to, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (file) => !skipped.includes(file),
  });
}

async function fetchPackage(spec: string, stage: string, host: ResolvedOptions): Promise<string> {
  fs.writeFileSync(path.join(stage, 'package.json'), '{}');
  await run('npm', [...NPM_INSTALL, '--prefix', stage, '--save', '--', spec], stage, host.env);
  const { dependencies } = readPackageJson(stage);
  const [name = ''] = Object.keys(isRecord(dependencies) ? dependencies : {});
  return path.join(stage, 'node_modules', name);
}

/** npm runs beside the plugin, not in it, where an .npmrc could name a program to run. */
async function installDependencies(
  folder: string,
  stage: string,
  host: ResolvedOptions,
): Promise<void> {
  const declared = readPackageJson(folder).dependencies;
  const wanted = Object.entries(isRecord(declared) ? declared : {}).filter(
    ([name]) => name !== '@hermes/plugin-api',
  );
  const modules = path.join(folder, 'node_modules');
  if (wanted.length === 0 || fs.existsSync(modules)) return;
  const [refused] =
    wanted.find(([name, range]) => !isFromRegistry(`${name}@${String(range)}`)) ?? [];
  if (refused !== undefined) {
    throw new InstallError(
      'bad-dependency',
      `The plugin's dependency "${refused}" is not from a registry, and installing it could run its scripts.`,
      'Copy the plugin into your plugins folder and install its dependencies yourself.',
    );
  }
  fs.writeFileSync(
    path.join(stage, 'package.json'),
    JSON.stringify({ dependencies: Object.fromEntries(wanted) }),
  );
  await run('npm', [...NPM_INSTALL, '--prefix', stage], stage, host.env);
  fs.renameSync(path.join(stage, 'node_modules'), modules);
}
