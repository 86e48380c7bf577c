import path from 'node:path';
import { isBelow } from '@hermes/system';
import { lstat } from '../disk/paths';
import type { Category } from '../state/entry';
import { scratchFolderOf } from '../state/layout';

export function cronOutputFolder(home: string): string {
  return path.join(home, 'cron', 'output');
}

export type Categorize = (file: string) => Category | undefined;

/** The category that a new file gets from its place and name, if it is a throw-away file at all. */
export function categorizer(home: string): Categorize {
  const cronOutput = cronOutputFolder(home);
  return (file) => {
    // A session's scratch folder is judged by its top-level entries, never file by file.
    if (scratchFolderOf(file)) return undefined;
    if (isBelow(cronOutput, file)) return 'cron-output';
    const name = path.basename(file);
    if (name.startsWith('test_') || name.includes('.test.')) return 'test';
    return name.startsWith('tmp_') ? 'temp' : undefined;
  };
}

export function isChromeProfile(folder: string): boolean {
  return lstat(path.join(folder, 'Local State'))?.isFile() ?? false;
}
