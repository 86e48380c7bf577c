import path from 'node:path';

/** Holds a folder for each version, so that an upgrade takes no file from a running host. */
export const runtimesFolder = (folder: string) => path.join(folder, 'runtime');

/** The link to the version that new hosts run. */
export const currentRuntime = (folder: string) => path.join(runtimesFolder(folder), 'current');
