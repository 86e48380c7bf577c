import fs from 'node:fs';
import path from 'node:path';
import type { FormatContext } from '@hermes/plugin-api';

const realPath = (folder: string) => (fs.existsSync(folder) ? fs.realpathSync(folder) : folder);

/** The folders of PYTHONPATH, without any that is, or would follow, the working folder. */
export function safePythonPath({ env, cwd }: Pick<FormatContext, 'env' | 'cwd'>): string[] {
  return (env.PYTHONPATH ?? '')
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder) && realPath(folder) !== realPath(cwd));
}
