import { parseYaml } from '@hermes/config';
import { HermesError, type SettingSpec } from '@hermes/plugin-api';
import {
  chooseProvider,
  discoverProviders,
  type DiscoveryOptions,
  type ProviderKind,
} from '@hermes/plugin-discovery';
import { isInteractive, oneLine, print, printJson, tell } from '../terminal/output';
import { renderTable } from '../terminal/table';

export const PROVIDER_LABELS = { memory: 'memory provider', context_engine: 'context engine' };

export async function status(
  host: DiscoveryOptions,
  kind: ProviderKind,
  flags: { json?: boolean },
): Promise<number> {
  const { available, chosen, problem } = await discoverProviders(kind, host);
  const rows = available.map(
    ({ name, manifest: { version, description }, source, path, problem: own }) => ({
      name,
      version,
      description,
      source,
      path,
      problem: own,
    }),
  );
  if (flags.json) {
    printJson({ chosen: chosen ?? null, problem, available: rows });
  } else {
    print(`The ${PROVIDER_LABELS[kind]} is ${chosen ? oneLine(chosen) : 'off'}.\n\n`);
    const table = rows.map((row) => ({
      cells: [row.name, row.version, row.description, row.source],
      note: row.problem,
    }));
    print(await renderTable(['Name', 'Version', 'Description', 'Source'], table, 2));
    if (problem) tell(oneLine(problem));
  }
  return problem ? 1 : 0;
}

export async function turnOff(host: DiscoveryOptions, kind: ProviderKind): Promise<void> {
  const { changed } = await chooseProvider(kind, undefined, host);
  print(`The ${PROVIDER_LABELS[kind]} is ${changed ? 'now' : 'already'} off.`);
}

export async function setUp(
  host: DiscoveryOptions,
  kind: ProviderKind,
  given: string | undefined,
  pairs: string[],
): Promise<void> {
  const label = PROVIDER_LABELS[kind];
  const { available, chosen, settings: stored } = await discoverProviders(kind, host);
  // `context use <name>` says all that is needed; `memory setup` and the menu are conversations.
  const asks = isInteractive() && pairs.length === 0 && (kind === 'memory' || given === undefined);
  const prompts = asks ? await import('../terminal/provider-prompts') : undefined;
  if (given === undefined && !prompts) {
    const names = available.map(({ name }) => name).join(', ');
    throw new HermesError('usage', `Which ${label}?`, `Name one of: ${names}.`);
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
    tell('Nothing was changed.');
    return;
  }
  const { changed, warnings } = await chooseProvider(kind, { name, settings }, host);
  print(`The ${label} is ${changed ? 'now' : 'already'} ${oneLine(name)}.`);
  for (const warning of warnings) tell(`Warning: ${warning}`);
}

/** What was typed for a setting, as a value of that setting's type. */
async function parseSetting(text: string, { type = 'string' }: SettingSpec): Promise<unknown> {
  return type === 'string' || type === 'secret' ? text : parseYaml(text).catch(() => text);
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
      throw new HermesError(
        'usage',
        `--set ${key || 'needs key=value, and this'} names no setting.`,
        `The settings are: ${keys}.`,
      );
    }
    settings.set(key, await parseSetting(text, spec));
  }
  return Object.fromEntries(settings);
}
