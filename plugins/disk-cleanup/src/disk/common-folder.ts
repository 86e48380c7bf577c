import path from 'node:path';
import { isAtOrBelow } from '@hermes/system';
import { selfAndAncestors } from './paths';

/** The deepest folder that is, or holds, each of these. */
export function commonFolder(folders: string[]): string {
  const [first = path.sep] = folders;
  return (
    selfAndAncestors(first).find((above) => folders.every((each) => isAtOrBelow(above, each))) ??
    path.parse(first).root
  );
}
