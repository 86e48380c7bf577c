import fs from 'node:fs';
import path from 'node:path';
import type { Environment, FormatContext } from '@hermes/plugin-api';
import { expandTilde, userHome } from '@hermes/system';
import { PythonError } from '../errors';

const IS_WINDOWS = process.platform === 'win32';
const IN_ENVIRONMENT = IS_WINDOWS ? 'Scripts/python.exe' : 'bin/python';
const USUAL_NAME = IS_WINDOWS ? 'python' : 'python3';
const INSTALL_COMMANDS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'brew install python',
  win32: 'winget install Python.Python.3.13',
};

/** The next step when there is no Python, or only one that is too old. */
export const HOW_TO_GET_PYTHON = `Install Python 3.9 or newer (${INSTALL_COMMANDS[process.platform] ?? 'sudo apt install python3'}), or set plugins.formats.python.interpreter to one.`;

type Host = Pick<FormatContext, 'home' | 'env'>;

/** The path of the interpreter that was named, else of the default one, if it exists. */
export function findInterpreter(named: unknown, host: Host): string | undefined {
  if (named === undefined) return hermesInterpreter(host) ?? onPath(USUAL_NAME, host.env);
  if (typeof named !== 'string' || named === '') {
    throw new PythonError(
      'bad-setting',
      'The setting "interpreter" must be the name or the path of a Python.',
      'Correct it, or delete it.',
    );
  }
  if (named === path.basename(named)) return onPath(named, host.env);
  // Relative to the working folder, it would let a cloned repository bring its own Python.
  const file = path.resolve(host.home, expandTilde(named, host.env));
  return [path.join(file, IN_ENVIRONMENT), file].find((each) => fs.existsSync(each));
}

/** The same, but a missing interpreter is an error. */
export function chooseInterpreter(named: unknown, host: Host): string {
  const interpreter = findInterpreter(named, host);
  if (interpreter !== undefined) return interpreter;
  const name = typeof named === 'string' ? named : USUAL_NAME;
  throw new PythonError(
    'missing-interpreter',
    `This plugin needs Python, and ${name} was not found.`,
    HOW_TO_GET_PYTHON,
  );
}

/** The Python Hermes's own environment has the packages that its plugins count on. */
function hermesInterpreter({ home, env }: Host): string | undefined {
  const isProfile = path.basename(path.dirname(home)) === 'profiles';
  const checkouts = [
    path.join(isProfile ? path.resolve(home, '../..') : home, 'hermes-agent'),
    path.join(userHome(env), '.hermes/hermes-agent'),
    '/usr/local/lib/hermes-agent',
  ];
  const candidates = checkouts.flatMap((checkout) =>
    ['venv', '.venv'].map((name) => path.join(checkout, name, IN_ENVIRONMENT)),
  );
  // pip, pipx and uv put this script beside the interpreter that runs it.
  const script = onPath('hermes-agent', env);
  if (script) candidates.push(path.resolve(fs.realpathSync(script), '../..', IN_ENVIRONMENT));
  return candidates.find((file) => fs.existsSync(file));
}

function onPath(name: string, env: Environment): string | undefined {
  const file = IS_WINDOWS && !path.extname(name) ? `${name}.exe` : name;
  return (env.PATH ?? env.Path ?? '/usr/local/bin:/usr/bin')
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, file))
    .find((each) => fs.existsSync(each));
}
