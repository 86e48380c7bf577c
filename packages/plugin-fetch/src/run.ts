import type { Environment } from '@hermes/plugin-api';
import { hasErrorCode } from '@hermes/system';
import { exec } from 'tinyexec';
import { FetchError } from './errors';

const TIMEOUT_MS = 600_000;

// Git sets these for a hook, and npm for a script. They would point a child process at the caller's project.
const CALLER_VARIABLES = new RegExp(
  '^(GIT_(DIR|COMMON_DIR|(IMPLICIT_)?WORK_TREE|INDEX_FILE|CONFIG|NAMESPACE|QUARANTINE_PATH' +
    '|(ALTERNATE_)?OBJECT_DIRECTOR(Y|IES)|(GRAFT|SHALLOW)_FILE|(INTERNAL_SUPER_)?PREFIX' +
    '|NO_REPLACE_OBJECTS|REPLACE_REF_BASE)' +
    '|npm_config_(workspaces?|include_workspace_root|local_prefix|location))$',
  'i',
);

/** A copy of `env` without the variables that point git or npm at the caller's project. */
export function childEnvironment(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !CALLER_VARIABLES.test(name)));
}

/** Runs git or npm, and returns its output. On Windows, tinyexec finds and starts `npm.cmd`. */
export async function run(
  program: 'git' | 'npm',
  args: string[],
  cwd: string,
  env: Environment,
): Promise<string> {
  const nodeOptions = {
    cwd,
    env: { GIT_TERMINAL_PROMPT: '0', ...childEnvironment(env) },
    timeout: TIMEOUT_MS,
  };
  let result;
  try {
    // With `nodePath`, a program in a fetched node_modules/.bin could be run in place of git or npm.
    result = await exec(program, args, { nodeOptions, nodePath: false, inheritEnv: false });
  } catch (error) {
    if (!hasErrorCode(error, 'ENOENT')) throw error;
    throw new FetchError('no-program', `${program} is not on the PATH.`, 'Install it first.');
  }
  if (result.exitCode === 0) return result.stdout;
  const lines = result.stderr.split('\n').map((line) => line.trim());
  const errors = lines.filter((line) => line && !/warn/i.test(line));
  const cause = errors.slice(0, 3).join(' ') || 'it was stopped, or ran for over ten minutes';
  throw new FetchError(
    'fetch-failed',
    `${program} failed: ${cause.replace(/\.$/, '')}.`,
    'Nothing was changed. Check the source and try again.',
  );
}

/** Runs git commands in one folder, and returns their output. */
export interface Git {
  run(...args: string[]): Promise<string>;
  /** Returns `undefined` if the command fails. */
  attempt(...args: string[]): Promise<string | undefined>;
}

/** Hooks and the file monitor are off, since a repository's config could name a program for either. Line endings are left alone, so that a digest is the same on every machine. */
export function gitIn(cwd: string, env: Environment): Git {
  const settings = ['-c', 'core.hooksPath=/dev/null', '-c', 'core.fsmonitor=false'];
  settings.push('-c', 'core.autocrlf=false', '-c', 'core.eol=lf');
  const git = (...args: string[]) => run('git', [...settings, ...args], cwd, env);
  const ignoreFailure = (error: unknown) => {
    if (!hasErrorCode(error, 'fetch-failed')) throw error;
    return undefined;
  };
  return { run: git, attempt: (...args) => git(...args).catch(ignoreFailure) };
}
