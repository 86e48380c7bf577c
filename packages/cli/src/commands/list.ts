import { discoverPlugins, projectNotice, type PluginStatus } from '@hermes/plugin-discovery';
import {
  oneLine,
  print,
  printJson,
  printMessage,
  printWarning,
  renderTable,
  type Color,
} from '@hermes/terminal';
import { commandLine, type CliHost } from './host';

export interface ListFlags {
  json?: boolean;
  plain?: boolean;
  enabled?: boolean;
  user?: boolean;
  bundled?: boolean;
}

export const LIST_FLAGS = {
  '--json': 'print JSON',
  '--plain': 'print tab-separated lines with no header',
  '--enabled': 'only those that are enabled',
  '--user': 'only those in your plugins folder',
  '--no-bundled': 'leave out the bundled ones',
};

/** Parses the flags without commander, which is slow to start. Returns `undefined` for an unknown flag. */
export function parseListFlags(flags: string[]): ListFlags | undefined {
  if (!flags.every((flag) => Object.hasOwn(LIST_FLAGS, flag))) return undefined;
  return Object.fromEntries(
    flags.map((flag) => [flag.replace(/^--(no-)?/, ''), !flag.startsWith('--no-')]),
  );
}

const STATUS_COLORS: Record<PluginStatus, Color> = {
  enabled: 'green',
  disabled: 'yellow',
  'not enabled': 'dim',
  missing: 'red',
};

export async function listPlugins(host: CliHost, flags: ListFlags): Promise<void> {
  await printCatalog(host, flags);
  const notice = await projectNotice(host);
  if (notice) printWarning(notice);
}

async function printCatalog(host: CliHost, flags: ListFlags): Promise<void> {
  const catalog = (await discoverPlugins({ ...host, cache: true })).filter(
    ({ status, source }) =>
      (!flags.enabled || status === 'enabled') &&
      (!flags.user || source === 'user') &&
      (flags.bundled !== false || source !== 'bundled'),
  );
  if (flags.json) {
    printJson(
      catalog.map(
        ({ name, status, version, description, source, path, format, overrides, problem }) => {
          return { name, status, version, description, source, path, format, overrides, problem };
        },
      ),
    );
    return;
  }

  const rows = catalog.map(({ name, status, version, description, source, overrides, problem }) => {
    const replaced = flags.plain
      ? ''
      : [...new Set(overrides.map((copy) => copy.source))].join(', ');
    const origin = replaced ? `${source} (replaces ${replaced})` : source;
    const cells = [name, status, version, description, origin];
    return { cells, colors: [undefined, STATUS_COLORS[status]], note: problem };
  });
  if (flags.plain) {
    const lines = rows.map(({ cells, note = [] }) => cells.concat(note).map(oneLine).join('\t'));
    print(lines.join('\n'));
  } else if (rows.length === 0) {
    printMessage('No plugins match.');
  } else {
    print(renderTable(['Name', 'Status', 'Version', 'Description', 'Source'], rows, 3));
    if (!catalog.some(({ status }) => status === 'enabled') && process.stdout.isTTY) {
      printMessage(
        `\nNone of these is on. Turn one on with:\n  ${commandLine(host, 'plugins', 'enable')} <name>`,
      );
    }
  }
}
