import path from 'node:path';

/** Holds the copied runtime, the logs, and a folder for each attached agent. */
export const attachFolder = (home: string) => path.join(home, 'attach');
export const homeOf = (folder: string) => path.dirname(folder);

/** Holds the messages and faults of the plugins that hosts run. */
export const hostLogFile = (home: string) => path.join(attachFolder(home), 'host.log');

/** Where the copy has disk-cleanup. */
export const COPIED_CLEANER = 'plugins/disk-cleanup';
