import path from 'node:path';
import { readOrigin } from '@hermes/attach';
import { commandOf } from '../host/command';
import { COPIED_CLEANER, homeOf } from '../host/folder';
import { CLI_FOLDER } from '../packages';
import { HERMES_HOST } from './hermes-host';

/** The options of a manager that runs from the copy in this folder of a home. */
export function copyOptions(folder: string) {
  return {
    commandName: commandOf(homeOf(folder)),
    formats: HERMES_HOST.formats,
    home: homeOf(folder),
    cache: true,
    // Plugins that npm installed lie beside the original, where `hermes plugins list` finds them.
    hostDir: readOrigin(folder) ?? CLI_FOLDER,
    bundled: path.join(CLI_FOLDER, COPIED_CLEANER),
  };
}
