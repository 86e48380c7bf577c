import { readCommand, saveCommand } from '@hermes/attach';
import { ownCommand } from '@hermes/system';
import { BINARY } from '../packages';
import { attachFolder } from './folder';

/** The command to name in an attached agent, which may run in any folder. */
export const commandOf = (home: string) => readCommand(attachFolder(home), BINARY.name);

/** Notes how the user ran this binary. */
export const saveOwnCommand = (home: string) =>
  saveCommand(attachFolder(home), BINARY.name, ownCommand(BINARY).anywhere);
