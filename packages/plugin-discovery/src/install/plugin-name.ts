import { PROVIDER_KIND_NAMES } from '../sources/provider-kinds';
import { InstallError } from './errors';

/** The name becomes a folder's, so it must be a single path segment that discovery does not skip. */
export function assertFolderName(name: string): void {
  const reserved = [...PROVIDER_KIND_NAMES, 'node_modules'];
  if (/^[a-z\d][\w.-]{0,99}$/i.test(name) && !reserved.includes(name)) return;
  throw new InstallError(
    'bad-name',
    `"${name}" cannot be a plugin's name.`,
    `Use letters, digits, "-" and "_", and none of ${reserved.join(', ')}.`,
  );
}
