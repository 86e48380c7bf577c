import fs from 'node:fs';
import path from 'node:path';
import { isHermesError, type Environment, type FormatContext } from '@hermes/plugin-api';
import {
  ignoring,
  isSystemError,
  makeFolder,
  readJsonObject,
  replaceFile,
  sha256,
} from '@hermes/system';
import { PythonError } from '../errors';
import { HOW_TO_GET_PYTHON } from './interpreter';

const MARKER = 'site folders:';
// `site` would run each package's .pth files and sitecustomize, and a listing must run nothing.
const SCRIPT = `
import sys
sys.path[:] = filter(None, sys.path)
import site
site.addsitedir = site.execsitecustomize = site.execusercustomize = lambda *args, **kwargs: None
site.main()
user = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
print("${MARKER}", sys.executable, *user, *site.getsitepackages(), sep="\\n")`;

const TIMEOUT_MS = 10_000;
const LAUNCHER_CACHE_MS = 3_600_000;

interface Answer {
  key: string;
  folders: string[];
  /** Set for a launcher, such as pyenv's, which can switch to another Python without changing. */
  expiresAt?: number;
}

const answers = new Map<string, Answer>();

/**
 * Asks an interpreter where its packages are installed, in import order. The answer is cached, as
 * starting Python would double the time of a listing. A launcher may have switched to another
 * Python since, so its cached answer is used only if it `isEnough`. Throws if there is no answer.
 */
export async function siteFolders(
  interpreter: string,
  { env, home, cacheDir }: FormatContext,
  isEnough: (folders: string[]) => boolean,
): Promise<string[]> {
  const key = cacheKey(interpreter, env);
  const file = cacheDir && path.join(cacheDir, 'site-folders.json');
  const cached = answers.get(key) ?? (file ? readCache(file, key) : undefined);
  const isFresh = ({ expiresAt = Infinity, folders }: Answer) =>
    expiresAt === Infinity || (Date.now() < expiresAt && isEnough(folders));
  if (cached && isFresh(cached)) return cached.folders;

  const [executable, ...folders] = await ask(interpreter, env);
  if (executable === undefined) {
    if (cached && isEnough(cached.folders)) return cached.folders;
    const problem = `${interpreter} did not say where its packages are, so plugins that pip has installed cannot be found.`;
    throw new PythonError('bad-interpreter', problem, HOW_TO_GET_PYTHON);
  }
  const expiresAt = executable === interpreter ? undefined : Date.now() + LAUNCHER_CACHE_MS;
  const answer = { key, folders, expiresAt };
  answers.set(key, answer);
  if (file && fs.existsSync(home)) await writeCache(file, answer);
  return folders;
}

/** Changes when the interpreter, the programs beside it, its pyvenv.cfg or its variables do. */
function cacheKey(interpreter: string, env: Environment): string {
  const folder = path.dirname(interpreter);
  const times = [interpreter, folder, path.join(folder, '../pyvenv.cfg')].map(
    (file) => fs.statSync(file, { throwIfNoEntry: false })?.ctimeMs,
  );
  const variables = Object.entries(env).filter(([name]) => /^HOME$|PYTHON|PYENV/.test(name));
  return sha256(JSON.stringify([interpreter, times, variables]));
}

/** Returns the path of the Python that ran and then its folders, or nothing if it failed. */
function ask(interpreter: string, env: Environment): Promise<string[]> {
  const { execFile } = process.getBuiltinModule('node:child_process');
  const options = {
    // A version manager's launcher would obey files in the working folder.
    cwd: path.dirname(interpreter),
    env: { ...env, PYTHONPATH: undefined, PYTHONUTF8: '1' },
    timeout: TIMEOUT_MS,
  };
  return new Promise((resolve) => {
    execFile(interpreter, ['-S', '-c', SCRIPT], options, (error, output) => {
      // A launcher may print text of its own, or end without running the script.
      const [, printed = ''] = error ? [] : output.split(MARKER);
      resolve(printed.split(/\r?\n/).filter((line) => path.isAbsolute(line)));
    });
  });
}

function readCache(file: string, key: string): Answer | undefined {
  const {
    key: stored,
    folders,
    expiresAt,
  } = ignoring(isHermesError, () => readJsonObject(file)) ?? {};
  if (stored !== key || !Array.isArray(folders)) return undefined;
  return { key, folders: folders.map(String), expiresAt: Number(expiresAt ?? Infinity) };
}

async function writeCache(file: string, answer: Answer): Promise<void> {
  try {
    makeFolder(path.dirname(file));
    await replaceFile(file, JSON.stringify(answer));
  } catch (error) {
    // Without the file, the next run asks again.
    if (!isSystemError(error) && !isHermesError(error)) throw error;
  }
}
