import path from 'node:path';
import { readEnvironment } from '@hermes/config';
import { isHermesError, isRecord } from '@hermes/plugin-api';
import { readTextFile } from '@hermes/system';
import { parse as parseToml, TomlError } from 'smol-toml';
import { SETTINGS_LIMITS, type Attachment } from './attachment';
import { parseJson } from './json-edits';

/** A sentence for each setting that keeps the agent from running our hooks. */
export function hooksTurnedOff({ agent, settings, place }: Attachment): string[] {
  const off = (setting: string) =>
    `${setting}, so ${agent.title} runs none of our hooks. Take that setting out.`;
  if (agent.format === 'yaml') {
    const { HERMES_SAFE_MODE = '' } = readEnvironment(place.home, place.env).env;
    return /^(1|true|yes|on)$/i.test(HERMES_SAFE_MODE) ? [off('HERMES_SAFE_MODE is set')] : [];
  }
  return agent.switches.flatMap((hooksSwitch) => {
    const files = new Set([
      path.join(path.dirname(settings.file), hooksSwitch.file),
      ...hooksSwitch.projectFiles.map((file) => path.join(place.cwd, file)),
    ]);
    const valueIn = (file: string) =>
      hooksSwitch.path.reduce((data, key) => (isRecord(data) ? data[key] : undefined), read(file));
    return [...files]
      .filter((file) => hooksSwitch.isOff(valueIn(file)))
      .map((file) => off(`${file} sets ${hooksSwitch.path.join('.')}`));
  });
}

function read(file: string): unknown {
  try {
    const text = readTextFile(file, SETTINGS_LIMITS) ?? '';
    return file.endsWith('.toml') ? parseToml(text) : parseJson(text, file);
  } catch (error) {
    // A file that cannot be read turns nothing off, and the agent itself reports it.
    if (error instanceof TomlError || isHermesError(error)) return undefined;
    throw error;
  }
}
