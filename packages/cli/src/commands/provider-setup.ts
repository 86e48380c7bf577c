import {
  describeProviderSettings,
  discoverProviders,
  settingFault,
  type ProviderKind,
} from '@hermes/plugin-discovery';
import {
  changeSetting,
  listSettings,
  parseSetting,
  type Setting,
} from '@hermes/plugin-discovery/manage';
import { ask, isInteractive, pickOne, printMessage } from '@hermes/terminal';
import { CliError } from '../errors';
import { showValue } from './config';
import type { CliHost } from './host';
import { choose, PROVIDER_LABELS, turnOff } from './providers';

type Answers = Map<Setting, string>;

const NONE = '/none';

/** Chooses a provider with its settings. On a terminal, it asks for what the arguments leave out. */
export async function setUpProvider(
  host: CliHost,
  kind: ProviderKind,
  given: string | undefined,
  pairs: string[],
): Promise<void> {
  const { available, chosen } = await discoverProviders(kind, host);
  // `context use <name>` asks nothing. `memory setup` and the checklist ask for the settings.
  const asks = isInteractive() && pairs.length === 0 && (kind === 'memory' || given === undefined);
  const question = `Which ${PROVIDER_LABELS[kind]}?`;
  if (given === undefined && !asks) {
    const names = available.map(({ name }) => name).join(', ');
    throw new CliError('usage', question, `Name one of: ${names}.`);
  }

  const choices = available.map(({ name, problem, manifest }) => ({
    value: name,
    label: name,
    hint: problem ?? manifest.description,
  }));
  const name =
    given ?? (await pickOne(question, [...choices, { value: NONE, label: 'none' }], chosen));
  if (name === NONE) return turnOff(host, kind);
  if (name === undefined) {
    printMessage('Nothing was changed.');
    return;
  }
  const isKnown = available.some((provider) => provider.name === name);
  // With nothing to ask or to set, none of the provider's code need run.
  if (pairs.length === 0 && !(asks && isKnown)) return choose(host, kind, name);

  const schema = await describeProviderSettings(kind, name, host);
  const options = { ...host, schema };
  const known = (await listSettings(`${kind}/${name}`, options)).filter(
    (setting) => setting.kind !== 'unknown',
  );
  const answers = asks ? await askSettings(known) : readPairs(pairs, known);
  if (!answers) {
    printMessage('Nothing was changed.');
    return;
  }

  const settings = new Map<string, unknown>();
  for (const [setting, text] of answers) {
    if (setting.secret) await changeSetting(`${kind}/${name}`, setting.key, text, options);
    else settings.set(setting.key, await parseSetting(text, setting));
  }
  await choose(host, kind, name, Object.fromEntries(settings));
}

/** An empty answer keeps the current value. Returns `undefined` when the user cancels. */
async function askSettings(settings: Setting[]): Promise<Answers | undefined> {
  const answers: Answers = new Map();
  for (const setting of settings) {
    const { key, description, secret, value, isSet, kind } = setting;
    const answer = await ask({
      message: description ? `${key}: ${description}` : key,
      secret,
      placeholder: value === undefined ? undefined : showValue(value),
      async check(text) {
        if (!text && (isSet || kind === 'variable')) return undefined;
        const fault = settingFault(setting, text ? await parseSetting(text, setting) : value);
        return fault && `${key} ${fault}.`;
      },
    });
    if (answer === undefined) return undefined;
    if (answer) answers.set(setting, answer);
  }
  return answers;
}

function readPairs(pairs: string[], settings: Setting[]): Answers {
  const read = (pair: string): [Setting, string] => {
    const [, key, text = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    const setting = settings.find((each) => each.key === key);
    if (setting) return [setting, text];
    const keys = settings.map((each) => each.key).join(', ') || 'none';
    const problem = key ? `There is no setting "${key}".` : '--set needs key=value.';
    throw new CliError('usage', problem, `The settings are: ${keys}.`);
  };
  return new Map(pairs.map(read));
}
