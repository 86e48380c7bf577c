import fs from 'node:fs';
import path from 'node:path';
import { rootHome } from '@hermes/config';
import type { FormatContext } from '@hermes/plugin-api';
import { expandTilde, findProgram, isFolder, realPath, userHome } from '@hermes/system';
import { PythonError } from '../errors';

const IS_WINDOWS = process.platform === 'win32';
const VENV_PYTHON = IS_WINDOWS ? 'Scripts/python.exe' : 'bin/python';
const DEFAULT_NAME = IS_WINDOWS ? 'python' : 'python3';
const INSTALL_COMMANDS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'brew install python',
  win32: 'winget install Python.Python.3.13',
};

/** The next step when there is no Python, or only one that is too old. */
export const HOW_TO_GET_PYTHON = `Install Python 3.9 or newer (${INSTALL_COMMANDS[process.platform] ?? 'sudo apt install python3'}), or set plugins.formats.python.interpreter to one.`;

type SearchOptions = Pick<FormatContext, 'home' | 'env'>;

/** Returns the path of the named interpreter, or of the default one if none is named. */
export function findInterpreter(named: unknown, options: SearchOptions): string | undefined {
  const { home, env } = options;
  if (named === undefined) return hermesInterpreter(options) ?? findProgram(DEFAULT_NAME, env);
  if (typeof named !== 'string' || named === '') {
    throw new PythonError(
      'bad-setting',
      'The setting "interpreter" must be the name or the path of a Python.',
      'Correct it, or delete it.',
    );
  }
  if (named === path.basename(named)) return findProgram(named, env);
  // A path is never resolved from the working folder, where a repository could supply its own Python.
  const file = path.resolve(home, expandTilde(named, env));
  return [path.join(file, VENV_PYTHON), file].find((each) => fs.existsSync(each));
}

/** Like {@link findInterpreter}, but throws if there is none. */
export function chooseInterpreter(named: unknown, options: SearchOptions): string {
  const interpreter = findInterpreter(named, options);
  if (interpreter !== undefined) return interpreter;
  const name = typeof named === 'string' ? named : DEFAULT_NAME;
  throw new PythonError(
    'missing-interpreter',
    `This plugin needs Python, and ${name} was not found.`,
    HOW_TO_GET_PYTHON,
  );
}

/** The Python Hermes's own environment has the packages that its plugins count on. */
function hermesInterpreter({ home, env }: SearchOptions): string | undefined {
  const checkouts = [
    path.join(rootHome(home), 'hermes-agent'),
    path.join(userHome(env), '.hermes/hermes-agent'),
    '/usr/local/lib/hermes-agent',
  ];
  const inCheckout = checkouts
    .flatMap((checkout) => ['venv', '.venv'].map((name) => path.join(checkout, name, VENV_PYTHON)))
    .find((file) => fs.existsSync(file));
  if (inCheckout) return inCheckout;
  // pip, pipx and uv put this script beside the interpreter that runs it.
  const script = findProgram('hermes-agent', env);
  return script && findProgram(path.resolve(fs.realpathSync(script), '../..', VENV_PYTHON), env);
}

/** The folders of PYTHONPATH, without the working folder and without relative ones. */
export function safePythonPath({ env, cwd }: Pick<FormatContext, 'env' | 'cwd'>): string[] {
  const resolve = (folder: string) => (isFolder(folder) ? realPath(folder) : folder);
  return (env.PYTHONPATH ?? '')
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder) && resolve(folder) !== resolve(cwd));
}
