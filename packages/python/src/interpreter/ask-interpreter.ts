import fs from 'node:fs';
import path from 'node:path';
import type { FormatContext } from '@hermes/plugin-api';
import { isSystemError, makeFolder, readTextFile, replaceFile, sha256 } from '@hermes/system';

// `site` would run each package's .pth files and sitecustomize, and a listing must run nothing.
const QUESTION = `
import sys
sys.path[:] = filter(None, sys.path)
import site
site.addsitedir = site.execsitecustomize = site.execusercustomize = lambda *args, **kwargs: None
site.main()
user = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
print("\\n".join(user + site.getsitepackages()))`;

// A launcher, such as a version manager's, can switch to another Python without changing itself.
const CACHE_MS = 3_600_000;
const TIMEOUT_MS = 10_000;

const answers = new Map<string, string>();

/** Asks an interpreter where its packages are. One that does not answer has none. */
export async function askForSiteFolders(
  interpreter: string,
  { env, home, cacheDir }: FormatContext,
): Promise<string[]> {
  const { mtimeMs } = fs.statSync(interpreter);
  const variables = Object.entries(env).filter(([name]) => /^HOME$|PYTHON|PYENV/.test(name));
  const key = sha256(JSON.stringify([interpreter, mtimeMs, variables]));
  const file = cacheDir && fs.existsSync(home) ? path.join(cacheDir, 'site-folders') : undefined;

  let answer = answers.get(key) ?? (file && readCache(file, key));
  if (answer === undefined) {
    answer = await ask(interpreter, { ...env, PYTHONPATH: undefined, PYTHONUTF8: '1' });
    if (file) await writeCache(file, `${key}\n${answer}`);
  }
  answers.set(key, answer);
  return answer.split(/\r?\n/).filter((folder) => path.isAbsolute(folder));
}

function ask(interpreter: string, env: NodeJS.ProcessEnv): Promise<string> {
  const { execFile } = process.getBuiltinModule('node:child_process');
  const options = { cwd: path.dirname(interpreter), env, timeout: TIMEOUT_MS };
  return new Promise((resolve) => {
    // What is wrong with an interpreter is reported when a plugin needs it.
    execFile(interpreter, ['-S', '-c', QUESTION], options, (error, out) =>
      resolve(error ? '' : out),
    );
  });
}

function readCache(file: string, key: string): string | undefined {
  if (!fs.existsSync(file) || Date.now() - fs.statSync(file).mtimeMs > CACHE_MS) return undefined;
  const text = readTextFile(file);
  return text?.startsWith(`${key}\n`) ? text.slice(key.length + 1) : undefined;
}

async function writeCache(file: string, text: string): Promise<void> {
  try {
    makeFolder(path.dirname(file));
    await replaceFile(file, Buffer.from(text));
  } catch (error) {
    // Without the file, the next run asks again.
    if (!isSystemError(error)) throw error;
  }
}
