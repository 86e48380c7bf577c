import fs from 'node:fs';
import path from 'node:path';
import { copyFolder } from '@hermes/plugin-fetch';
import {
  fileError,
  hasErrorCode,
  inheritOwner,
  readJsonObject,
  workingFolder,
} from '@hermes/system';
import { InstallError } from '../install/errors';
import { assertFolderName } from '../install/installed';
import { template } from './template';

/** The options of `createPlugin`. */
export interface CreateOptions {
  /** The folder in which the plugin's folder is made. Default: the working folder. */
  cwd?: string;
  /**
   * The folders of packages to copy, by name, so that the plugin's test runs with no install. The
   * Hermes packages go into `vendor/`, and any other into `node_modules/`.
   */
  copies?: Record<string, string>;
}

const PACKAGES = ['@hermes/plugin-api', '@hermes/plugin-discovery'];

/** Writes a TypeScript plugin with a test into a new folder, and returns that folder. */
export function createPlugin(name: string, { cwd = '', copies = {} }: CreateOptions = {}): string {
  assertFolderName(name);
  const folder = path.resolve(workingFolder(), cwd, name);
  const vendorPath = (each: string) => `vendor/${path.basename(each)}`;
  const specOf = (each: string) => (each in copies ? `file:${vendorPath(each)}` : '*');
  const inModules = (each: string) => {
    const location = path.join(folder, 'node_modules', each);
    fs.mkdirSync(path.dirname(location), { recursive: true });
    return location;
  };
  try {
    fs.mkdirSync(folder);
    const files = template(name, Object.fromEntries(PACKAGES.map((each) => [each, specOf(each)])));
    for (const [file, content] of Object.entries(files))
      fs.writeFileSync(path.join(folder, file), content);
    for (const [each, source] of Object.entries(copies)) {
      if (PACKAGES.includes(each)) {
        copyBuiltPackage(each, source, path.join(folder, vendorPath(each)));
        // A `files` list would leave out what the author adds, and an .npmignore at the top turns .gitignore off.
        fs.writeFileSync(path.join(folder, 'vendor/.npmignore'), '*\n');
        fs.symlinkSync(`../../${vendorPath(each)}`, inModules(each), 'junction');
      } else {
        copyFolder(fs.realpathSync(source), inModules(each));
      }
    }
    inheritOwner(folder, { recursive: true });
    return folder;
  } catch (error) {
    if (!hasErrorCode(error, 'EEXIST')) throw fileError('create', folder, error);
    throw new InstallError('exists', `${folder} already exists.`, 'Choose another name.');
  }
}

/** The built files go into `lib`, because a global .gitignore often lists `dist`. */
function copyBuiltPackage(name: string, source: string, destination: string): void {
  const { version, type, exports } = readJsonObject(path.join(source, 'package.json')) ?? {};
  copyFolder(fs.realpathSync(path.join(source, 'dist')), path.join(destination, 'lib'));
  const json = JSON.stringify({ name, version, type, exports }, null, 2);
  fs.writeFileSync(
    path.join(destination, 'package.json'),
    `${json.replaceAll('./dist/', './lib/')}\n`,
  );
}
