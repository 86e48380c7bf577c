import fs from 'node:fs';
import path from 'node:path';
import type { Environment, FormatContext } from '@hermes/plugin-api';
import { hasErrorCode, readTextFile, userHome } from '@hermes/system';
import { askForSiteFolders } from './ask-interpreter';

const VERSIONED = /^python3\.\d+t?$/;

/**
 * The folders that an interpreter's packages are installed in, in import order. Starting Python
 * would double the time of a listing, so the usual layouts are read from the disk.
 */
export async function siteFolders(interpreter: string, host: FormatContext): Promise<string[]> {
  const { env } = host;
  const real = behindPyenv(interpreter, env) ?? interpreter;
  return ofVirtualEnvironment(real) ?? ofInstallation(real, env) ?? askForSiteFolders(real, host);
}

/** The names in a folder, or none if it cannot be listed. Python skips such a folder too. */
export function namesIn(folder: string): string[] {
  try {
    return fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT', 'ENOTDIR', 'EACCES')) return [];
    throw error;
  }
}

function behindPyenv(shim: string, env: Environment): string | undefined {
  if (path.basename(path.dirname(shim)) !== 'shims') return undefined;
  const root = path.resolve(shim, '../..');
  const versions = env.PYENV_VERSION ?? readTextFile(path.join(root, 'version')) ?? '';
  const [version = ''] = versions.split(/[\s:]/);
  const file = path.join(root, 'versions', version, 'bin', path.basename(shim));
  return fs.existsSync(file) ? file : undefined;
}

function ofVirtualEnvironment(interpreter: string): string[] | undefined {
  const prefix = path.resolve(interpreter, '../..');
  const settings = readTextFile(path.join(prefix, 'pyvenv.cfg'));
  if (!/^include-system-site-packages\s*=\s*false/im.test(settings ?? '')) return undefined;
  const versions = namesIn(path.join(prefix, 'lib')).filter((name) => VERSIONED.test(name));
  if (versions.length !== 1) return undefined;
  return versions.map((version) => path.join(prefix, 'lib', version, 'site-packages'));
}

function ofInstallation(interpreter: string, env: Environment): string[] | undefined {
  const real = fs.realpathSync(interpreter);
  const version = path.basename(real);
  const prefix = path.resolve(real, '../..');
  const isPlain =
    process.platform === 'linux' &&
    VERSIONED.test(version) &&
    !env.PYTHONHOME &&
    !fs.existsSync(path.resolve(interpreter, '../../pyvenv.cfg')) &&
    fs.existsSync(path.join(prefix, 'lib', version, 'os.py'));
  if (!isPlain) return undefined;

  const userBase = env.PYTHONUSERBASE ?? path.join(userHome(env), '.local');
  const below = (base: string, name: string) => path.join(base, 'lib', version, name);
  const ofUser = path.isAbsolute(userBase) && !env.PYTHONNOUSERSITE;
  const ofDistribution = [
    below('/usr/local', 'dist-packages'),
    below('/usr/local', 'site-packages'),
    '/usr/lib/python3/dist-packages',
  ];
  return [
    ...(ofUser ? [below(userBase, 'site-packages')] : []),
    ...(prefix === '/usr' ? ofDistribution : []),
    below(prefix, 'site-packages'),
  ];
}
