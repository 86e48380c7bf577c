import {
  discoverPlugins,
  type DiscoveryOptions,
  type PluginStatus,
} from '@hermes/plugin-discovery';
import { oneLine, print, printJson, tell, type Color } from '../terminal/output';
import { renderTable } from '../terminal/table';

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

/** The flags of a plain `plugins list`, which is common enough to be spared the start of commander. */
export function asPlainListing([group, verb, ...flags]: string[]): ListFlags | undefined {
  if (
    group !== 'plugins' ||
    verb !== 'list' ||
    !flags.every((flag) => Object.hasOwn(LIST_FLAGS, flag))
  )
    return undefined;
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

export async function listPlugins(host: DiscoveryOptions, flags: ListFlags): Promise<void> {
  const catalog = (await discoverPlugins({ ...host, cache: true })).filter(
    ({ status, source }) =>
      (!flags.enabled || status === 'enabled') &&
      (!flags.user || source === 'user') &&
      (flags.bundled !== false || source !== 'bundled'),
  );
  if (flags.json) {
    printJson(
      catalog.map(({ name, status, version, description, source, path, overrides, problem }) => ({
        name,
        status,
        version,
        description,
        source,
        path,
        overrides,
        problem,
      })),
    );
    return;
  }

  const rows = catalog.map(({ name, status, version, description, source, overrides, problem }) => {
    const replaced =
      flags.plain || overrides.length === 0
        ? ''
        : [...new Set(overrides.map((copy) => copy.source))].join(', ');
    return {
      cells: [
        name,
        status,
        version,
        description,
        replaced ? `${source} (replaces ${replaced})` : source,
      ],
      colors: [undefined, STATUS_COLORS[status]],
      note: problem,
    };
  });
  if (flags.plain) {
    print(
      rows
        .map(({ cells, note }) =>
          cells
            .concat(note ?? [])
            .map(oneLine)
            .join('\t'),
        )
        .join('\n'),
    );
  } else if (rows.length === 0) {
    tell('No plugins match.');
  } else {
    print(await renderTable(['Name', 'Status', 'Version', 'Description', 'Source'], rows, 3));
    if (!catalog.some(({ status }) => status === 'enabled') && process.stdout.isTTY) {
      tell('\nNone of these is on. Turn one on with: hermes plugins enable <name>');
    }
  }
}
