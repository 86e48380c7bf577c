import fs from 'node:fs';
import path from 'node:path';
import { ignoring, readTextFile } from '@hermes/system';

/** Holds a folder for each version, so that an upgrade takes no file from a running host. */
export const runtimesFolder = (folder: string) => path.join(folder, 'runtime');

/** The link to the version that new hosts run. */
export const currentRuntime = (folder: string) => path.join(runtimesFolder(folder), 'current');

/** The name of that version's folder: the version, a hyphen and a digest. */
export const currentName = (folder: string) =>
  ignoring(['ENOENT', 'EINVAL', 'ENOTDIR'], () => fs.readlinkSync(currentRuntime(folder)));

export const originFile = (folder: string) => path.join(folder, 'origin');

/** The folder of the package that the runtime was copied from. It may be gone by now. */
export const readOrigin = (folder: string) => readTextFile(originFile(folder));
