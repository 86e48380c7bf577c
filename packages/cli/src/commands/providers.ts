import { hasErrorCode, parseYaml } from '@hermes/config';
import type { SettingSpec } from '@hermes/plugin-api';
import { chooseProvider, discoverProviders, type ProviderKind } from '@hermes/plugin-discovery';
import { CliError } from '../errors';
import { isInteractive, oneLine, print, printJson, printMessage } from '../terminal/output';
import { renderTable } from '../terminal/table';
import type { CliHost } from './host';

export const PROVIDER_LABELS = { memory: 'memory provider', context_engine: 'context engine' };

const forProviders = (host: CliHost) => ({ ...host, bundled: host.bundledProviders });
export const findProviders = (host: CliHost, kind: ProviderKind) =>
  discoverProviders(kind, forProviders(host));

export async function status(
  host: CliHost,
  kind: ProviderKind,
  flags: { json?: boolean },
): Promise<number> {
  const { available, chosen, problem } = await findProviders(host, kind);
  const rows = available.map(
    ({ name, manifest: { version, description }, source, path, problem }) => {
      return { name, version, description, source, path, problem };
    },
  );
  if (flags.json) {
    printJson({ chosen: chosen ?? null, problem, available: rows });
  } else {
    print(`The ${PROVIDER_LABELS[kind]} is ${chosen ? oneLine(chosen) : 'off'}.\n\n`);
    const table = rows.map((row) => ({
      cells: [row.name, row.version, row.description, row.source],
      note: row.problem,
    }));
    print(renderTable(['Name', 'Version', 'Description', 'Source'], table, 2));
    if (problem) printMessage(oneLine(problem));
  }
  return problem ? 1 : 0;
}

export async function turnOff(host: CliHost, kind: ProviderKind): Promise<void> {
  const { changed } = await chooseProvider(kind, undefined, host);
  print(`The ${PROVIDER_LABELS[kind]} is ${changed ? 'now' : 'already'} off.`);
}

export async function setUp(
  host: CliHost,
  kind: ProviderKind,
  given: string | undefined,
  pairs: string[],
): Promise<void> {
  const label = PROVIDER_LABELS[kind];
  const { available, chosen, settings: stored } = await findProviders(host, kind);
  // `context use <name>` asks nothing. `memory setup` and the checklist ask for the settings.
  const asks = isInteractive() && pairs.length === 0 && (kind === 'memory' || given === undefined);
  const prompts = asks ? await import('../terminal/provider-prompts') : undefined;
  if (given === undefined && !prompts) {
    const names = available.map(({ name }) => name).join(', ');
    throw new CliError('usage', `Which ${label}?`, `Name one of: ${names}.`);
  }

  const name = given ?? (await prompts?.pickProvider(label, available, chosen));
  if (name === null) return turnOff(host, kind);
  const schema = available.find((provider) => provider.name === name)?.manifest.configSchema;
  const settings =
    name === undefined
      ? undefined
      : await (prompts
          ? prompts.askSettings(schema ?? {}, stored[name] ?? {}, parseSetting)
          : parsePairs(pairs, schema));
  if (name === undefined || !settings) {
    printMessage('Nothing was changed.');
    return;
  }
  const { changed, warnings } = await chooseProvider(kind, { name, settings }, forProviders(host));
  print(`The ${label} is ${changed ? 'now' : 'already'} ${oneLine(name)}.`);
  for (const warning of warnings) printMessage(`Warning: ${warning}`);
}

/** What was typed for a setting, as a value of that setting's type. */
async function parseSetting(text: string, { type = 'string' }: SettingSpec): Promise<unknown> {
  if (type === 'string' || type === 'secret') return text;
  return parseYaml(text).catch((error: unknown) => {
    // Left as text, it fails the type check, whose message names the expected type.
    if (hasErrorCode(error, 'bad-yaml')) return text;
    throw error;
  });
}

async function parsePairs(
  pairs: string[],
  schema?: Record<string, SettingSpec>,
): Promise<Record<string, unknown>> {
  const settings = new Map<string, unknown>();
  for (const pair of schema ? pairs : []) {
    const [, key = '', text = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    const spec = schema?.[key];
    if (!spec) {
      const keys = Object.keys(schema ?? {}).join(', ') || 'none';
      throw new CliError(
        'usage',
        key ? `There is no setting "${key}".` : '--set needs key=value.',
        `The settings are: ${keys}.`,
      );
    }
    settings.set(key, await parseSetting(text, spec));
  }
  return Object.fromEntries(settings);
}
