import { PROVIDER_FOLDERS } from '../sources/folders';
import { InstallError } from './errors';

/** A name that becomes a folder must be one plain path component that discovery will see. */
export function assertFolderName(name: string): void {
  const reserved = [...PROVIDER_FOLDERS, 'node_modules'];
  if (/^[a-z\d][\w.-]{0,99}$/i.test(name) && !reserved.includes(name)) return;
  throw new InstallError(
    'bad-name',
    `"${name}" cannot be a plugin's name.`,
    `Use letters, digits, "-" and "_", and none of ${reserved.join(', ')}.`,
  );
}
