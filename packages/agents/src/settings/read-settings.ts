import { isHermesError } from '@hermes/plugin-api';
import { limitNesting, readTextFile } from '@hermes/system';
import { parse as parseToml, TomlError } from 'smol-toml';
import { AgentError } from '../errors';
import { parseJsonc } from './json-edits';
import { SETTINGS_LIMITS } from './settings-file';

/** The data of a JSON or TOML file, or nothing if it is missing or broken. */
export function readSettings(file: string): unknown {
  try {
    const text = readTextFile(file, SETTINGS_LIMITS) ?? '';
    return file.endsWith('.toml') ? readToml(text, file) : parseJsonc(text, file);
  } catch (error) {
    // A file that cannot be read turns nothing off, and the agent itself reports it.
    if (isHermesError(error)) return undefined;
    throw error;
  }
}

export function readToml(text: string, file: string): unknown {
  try {
    return limitNesting(file, () => parseToml(text));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The parser's own message would quote the file, which may hold secrets.
    throw new AgentError('bad-settings', `${file}:${error.line} is not valid TOML.`, 'Correct it.');
  }
}
