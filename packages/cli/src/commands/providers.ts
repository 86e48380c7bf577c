import { chooseProvider, discoverProviders, type ProviderKind } from '@hermes/plugin-discovery';
import {
  oneLine,
  print,
  printJson,
  printLine,
  printMessage,
  printWarning,
  renderTable,
} from '@hermes/terminal';
import type { CliHost } from './host';

export const PROVIDER_LABELS = { memory: 'memory provider', context_engine: 'context engine' };

export async function showStatus(
  host: CliHost,
  kind: ProviderKind,
  flags: { json?: boolean },
): Promise<number> {
  const { available, chosen, problem } = await discoverProviders(kind, host);
  const rows = available.map(
    ({ name, manifest: { version, description }, source, path, format, problem }) => {
      return { name, version, description, source, path, format, problem };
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

export async function choose(
  host: CliHost,
  kind: ProviderKind,
  name: string,
  settings?: Record<string, unknown>,
): Promise<void> {
  const { changed, warnings } = await chooseProvider(kind, { name, settings }, host);
  printLine(`The ${PROVIDER_LABELS[kind]} is ${changed ? 'now' : 'already'} ${name}.`);
  warnings.forEach(printWarning);
}
