import { text as readAll } from 'node:stream/consumers';
import {
  changeSetting,
  findSetting,
  listSettings,
  type Setting,
} from '@hermes/plugin-discovery/manage';
import { ask, print, printJson, printLine, printMessage } from '@hermes/terminal';
import { CliError } from '../errors';
import type { CliHost } from './host';

/** Shows all of a plugin's settings or one of them, or changes one. */
export async function configure(
  host: CliHost,
  name: string,
  key: string | undefined,
  given: string | undefined,
  flags: { unset?: boolean; json?: boolean },
): Promise<void> {
  if (flags.unset && (key === undefined || given !== undefined)) {
    throw new CliError('usage', '--unset takes a key and no value.', 'Name the setting to unset.');
  }
  const settings = await listSettings(name, host);
  if (key === undefined) {
    if (flags.json) printJson(settings);
    else printSettings(name, settings);
    return;
  }

  const setting = findSetting(settings, key);
  const asks = setting.secret && given === undefined && !flags.unset && !flags.json;
  const value = asks ? await readSecret(setting) : given;
  if (value === undefined && !flags.unset) {
    if (flags.json) printJson(setting);
    else if (setting.value === undefined) printMessage(`${key} is not set.`);
    else print(showValue(setting.value));
    return;
  }
  const { changed, file, name: plugin } = await changeSetting(name, key, value, host);
  const state = flags.unset ? 'unset' : 'set';
  printLine(`${key} of ${plugin} is ${changed ? 'now' : 'already'} ${state} in ${file}.`);
}

/** Reads from the keyboard with no echo, or from a pipe. Returns `undefined` if nothing is entered. */
async function readSecret({ key, description }: Setting): Promise<string | undefined> {
  if (!process.stdin.isTTY)
    return (await readAll(process.stdin)).replace(/\r?\n$/, '') || undefined;
  const answer = await ask({ message: description ? `${key}: ${description}` : key, secret: true });
  return answer === '' ? undefined : answer;
}

export function showValue(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function printSettings(name: string, settings: Setting[]): void {
  if (settings.length === 0) printLine(`${name} has no settings.`);
  for (const { key, value, isSet, required, type, choices, description, kind } of settings) {
    const state =
      value === undefined
        ? `(${required ? 'required, ' : ''}not set)`
        : showValue(value) + (isSet ? '' : ' (default)');
    printLine(`${key}: ${state}`);
    const form = {
      setting: choices?.map(showValue).join(', ') ?? type,
      variable: 'a variable in .env',
      unknown: 'not in the manifest',
    }[kind];
    const about = [description, form && `(${form})`].filter(Boolean).join(' ');
    if (about) printLine(about, '  ', 'dim');
  }
}
