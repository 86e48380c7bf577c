// Gets a plugin's files into a staging folder, running nothing that came with them.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expandTilde } from '@hermes/config';
import { errorCode, errorMessage, HermesError, isRecord } from '@hermes/plugin-api';
import type { Host } from '../sources/options';
import { isInside, readPackageJson } from '../sources/entry-module';

const GIT_URL = /^(git\+)?(https?|ssh|git|file):\/\/|^[\w.-]+@[\w.-]+:/;
const REGISTRY_RANGE = /^(npm:(@[\w.-]+\/)?[\w.-]+@?)?(?!\.)[\w\s.*^~<>=|+-]*$/;
const REGISTRY_SPEC = /^(@[\w.-]+\/)?\w[\w.-]*(@(?!\.)[\w\s.*^~<>=|+-]+)?$/;
const NPM_INSTALL = [
  ...[
    'install',
    '--ignore-scripts',
    '--omit=dev',
    '--legacy-peer-deps',
    '--install-strategy=nested',
  ],
  ...['--no-audit', '--no-fund', '--no-package-lock', '--no-bin-links', '--global=false'],
  // npm builds a git dependency with its scripts, whatever --ignore-scripts says.
  '--git=git-dependencies-are-not-installed',
];

/** The origin in a form that means the same from any working folder. */
export function resolveOrigin(origin: string, { cwd, env }: Host): string {
  const local = (file: string) => path.resolve(cwd, expandTilde(file, env));
  if (GIT_URL.test(origin)) return origin;
  if (!origin.startsWith('npm:')) return local(origin);
  const spec = origin.slice('npm:'.length);
  if (/\.(tgz|tar\.gz)$/.test(spec)) return `npm:${local(spec.replace(/^file:/, ''))}`;
  if (REGISTRY_SPEC.test(spec)) return origin;
  throw new HermesError(
    'bad-origin',
    `"${spec}" is neither a package in a registry nor a tarball.`,
    'Name a folder or a git URL without "npm:".',
  );
}

/** Gives the folder, inside `stage`, that holds the plugin. Its name is the plugin's default name. */
export async function fetchPlugin(origin: string, stage: string, host: Host): Promise<string> {
  if (origin.startsWith('npm:')) return fetchPackage(origin.slice('npm:'.length), stage, host);

  const isGit = GIT_URL.test(origin);
  const [location = '', ref] = isGit ? origin.replace(/^git\+/, '').split('#') : [origin];
  const name =
    path.basename(location.replace(/\/?\.git\/?$/, '')).replace(/^\.+$|.*:/, '') || 'plugin';
  const folder = path.join(stage, 'files', name);
  if (isGit) {
    const branch = ref ? [`--branch=${ref}`] : [];
    const clone = [
      'clone',
      '--quiet',
      '--depth=1',
      '--template=',
      ...branch,
      '--',
      location,
      folder,
    ];
    await run('git', ['-c', 'core.hooksPath=/dev/null', ...clone], stage, host);
    fs.rmSync(path.join(folder, '.git'), { recursive: true });
  } else {
    copyFolder(location, folder);
  }
  await installDependencies(folder, stage, host);
  return folder;
}

function copyFolder(from: string, to: string): void {
  if (!fs.statSync(from, { throwIfNoEntry: false })?.isDirectory()) {
    throw new HermesError(
      'bad-origin',
      `${from} is not a folder.`,
      'Name a folder, a git URL or npm:<package>.',
    );
  }
  const source = fs.realpathSync(from);
  if (isInside(source, to)) {
    throw new HermesError(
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

async function fetchPackage(spec: string, stage: string, host: Host): Promise<string> {
  fs.writeFileSync(path.join(stage, 'package.json'), '{}');
  await run('npm', [...NPM_INSTALL, '--prefix', stage, '--save', '--', spec], stage, host);
  const { dependencies } = readPackageJson(stage);
  return path.join(
    stage,
    'node_modules',
    Object.keys(isRecord(dependencies) ? dependencies : {})[0] ?? '',
  );
}

/** npm runs beside the plugin, not in it, where an .npmrc could name a program to run. */
async function installDependencies(folder: string, stage: string, host: Host): Promise<void> {
  const declared = readPackageJson(folder).dependencies;
  const wanted = Object.entries(isRecord(declared) ? declared : {}).filter(
    ([name]) => name !== '@hermes/plugin-api',
  );
  const modules = path.join(folder, 'node_modules');
  if (wanted.length === 0 || fs.existsSync(modules)) return;
  const [odd] =
    wanted.find(([, range]) => typeof range !== 'string' || !REGISTRY_RANGE.test(range)) ?? [];
  if (odd !== undefined) {
    throw new HermesError(
      'bad-dependency',
      `The plugin's dependency "${odd}" is not from a registry, and installing it could run its scripts.`,
      'Copy the plugin into your plugins folder and install its dependencies yourself.',
    );
  }
  fs.writeFileSync(
    path.join(stage, 'package.json'),
    JSON.stringify({ dependencies: Object.fromEntries(wanted) }),
  );
  await run('npm', [...NPM_INSTALL, '--prefix', stage], stage, host);
  fs.renameSync(path.join(stage, 'node_modules'), modules);
}

async function run(program: string, args: string[], cwd: string, { env }: Host): Promise<void> {
  try {
    await promisify(execFile)(program, args, {
      cwd,
      env: { GIT_TERMINAL_PROMPT: '0', ...env },
      timeout: 600_000,
    });
  } catch (error) {
    if (errorCode(error) === 'ENOENT') {
      throw new HermesError(
        'no-program',
        `${program} is not on the PATH.`,
        'Install it and try again.',
      );
    }
    const output =
      isRecord(error) && typeof error.stderr === 'string' ? error.stderr : errorMessage(error);
    const cause = output
      .split('\n')
      .filter((line) => line.trim() && !/warn/i.test(line))
      .slice(0, 3)
      .join(' ');
    throw new HermesError(
      'fetch-failed',
      `${program} failed: ${cause}`,
      'Nothing was changed. Check the source and try again.',
    );
  }
}
