import { hasErrorCode } from '@hermes/config';
import type { Environment } from '@hermes/plugin-api';
import { exec } from 'tinyexec';
import { InstallError } from './errors';

const TIMEOUT_MS = 600_000;

/** Runs git or npm, and gives what it printed. */
export async function run(
  program: string,
  args: string[],
  cwd: string,
  env: Environment,
): Promise<string> {
  const nodeOptions = { cwd, env: { GIT_TERMINAL_PROMPT: '0', ...env }, timeout: TIMEOUT_MS };
  let result;
  try {
    // With `nodePath`, a program in a fetched node_modules/.bin could stand in for git or npm.
    result = await exec(program, args, { nodeOptions, nodePath: false, inheritEnv: false });
  } catch (error) {
    if (!hasErrorCode(error, 'ENOENT')) throw error;
    throw new InstallError('no-program', `${program} is not on the PATH.`, 'Install it first.');
  }
  if (result.exitCode === 0) return result.stdout;
  const lines = result.stderr.split('\n').filter((line) => line.trim() && !/warn/i.test(line));
  const problem = `${program} failed: ${lines.slice(0, 3).join(' ')}`;
  throw new InstallError('fetch-failed', problem, 'Nothing was changed. Check the source.');
}
