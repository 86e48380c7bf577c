import fs from 'node:fs';
import path from 'node:path';
import { listFolder } from '@hermes/system';
import { lstat } from '../disk/paths';

export type OnError = (file: string, error: unknown) => void;

/** The existing paths below `folder` that match a pattern of the table. Links match nothing. */
export function expand(folder: string, pattern: string, onError: OnError): string[] {
  const [name = '', ...rest] = pattern.replace('<uid>', String(process.geteuid?.())).split('/');
  try {
    if (!lstat(folder)?.isDirectory()) return [];
    if (name === '**') return filesBelow(folder, onError);
    const matcher = new RegExp(`^${name.replaceAll('.', '\\.').replaceAll('*', '.*')}$`, 's');
    const names = name.includes('*')
      ? listFolder(folder).filter((each) => matcher.test(each))
      : [name];
    const files = names.map((each) => path.join(folder, each));
    return rest.length > 0
      ? files.flatMap((file) => expand(file, rest.join('/'), onError))
      : files.filter((file) => lstat(file)?.isSymbolicLink() === false);
  } catch (error) {
    onError(folder, error);
    return [];
  }
}

function filesBelow(folder: string, onError: OnError): string[] {
  const device = lstat(folder)?.dev;
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = folder + path.sep + entry.name;
    if (!entry.isDirectory()) return entry.isFile() ? file : [];
    return lstat(file)?.dev === device ? expand(file, '**', onError) : [];
  });
}
