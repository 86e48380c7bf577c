import fs from 'node:fs';
import path from 'node:path';
import { copyFolder } from '@hermes/plugin-fetch';
import { fileError, hasErrorCode, inheritOwner, workingFolder } from '@hermes/system';
import { InstallError } from '../install/errors';
import { assertFolderName } from '../install/plugin-name';
import { readPackageJson } from '../sources/entry-module';
import { template } from './template';

export interface CreateOptions {
  /** The folder in which the plugin's folder is made. Default: the working folder. */
  cwd?: string;
  /** Folders of our packages, by name. They are linked, so that the test runs with no install. */
  links?: Record<string, string>;
  /**
   * The same, but copied, so that the test also runs on another machine. Our own packages go into
   * `vendor/`, and any other into `node_modules/`.
   */
  copies?: Record<string, string>;
}

const PACKAGES = ['@hermes/plugin-api', '@hermes/plugin-discovery'];

/** Writes a TypeScript plugin with a test into a new folder, and gives that folder. */
export function createPlugin(
  name: string,
  { cwd = '', links = {}, copies = {} }: CreateOptions = {},
): string {
  assertFolderName(name);
  const folder = path.resolve(workingFolder(), cwd, name);
  const vendorPath = (each: string) => `vendor/${path.basename(each)}`;
  const specOf = (each: string) =>
    each in copies ? `file:${vendorPath(each)}` : links[each] ? `file:${links[each]}` : '*';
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
    for (const [each, source] of Object.entries(links))
      fs.symlinkSync(source, inModules(each), 'junction');
    for (const [each, source] of Object.entries(copies)) {
      if (PACKAGES.includes(each)) {
        copyBuiltPackage(each, source, path.join(folder, vendorPath(each)));
        fs.symlinkSync(`../../${vendorPath(each)}`, inModules(each), 'junction');
      } else {
        copyFolder(fs.realpathSync(source), inModules(each), {});
      }
    }
    inheritOwner(folder, { recursive: true });
    return folder;
  } catch (error) {
    if (!hasErrorCode(error, 'EEXIST')) throw fileError('create', folder, error);
    throw new InstallError('exists', `${folder} already exists.`, 'Choose another name.');
  }
}

/** The built files go into `lib`, since many a global .gitignore holds `dist`. */
function copyBuiltPackage(name: string, source: string, destination: string): void {
  const { version, type, exports } = readPackageJson(source);
  copyFolder(fs.realpathSync(path.join(source, 'dist')), path.join(destination, 'lib'), {});
  const json = JSON.stringify({ name, version, type, exports }, null, 2);
  fs.writeFileSync(
    path.join(destination, 'package.json'),
    `${json.replaceAll('./dist/', './lib/')}\n`,
  );
}
