import path from 'node:path';
import type { FormatContext } from '@hermes/plugin-api';
import { isFolder, realPath } from '@hermes/system';

const resolve = (folder: string) => (isFolder(folder) ? realPath(folder) : folder);

/** The folders of PYTHONPATH, without the working folder and without relative ones. */
export function safePythonPath({ env, cwd }: Pick<FormatContext, 'env' | 'cwd'>): string[] {
  return (env.PYTHONPATH ?? '')
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder) && resolve(folder) !== resolve(cwd));
}
