import { configFile, configSection, editYaml, updateConfig, type YamlEdit } from '@hermes/config';
import { LoadError } from '../sources/errors';
import { resolveOptions, type DiscoveryOptions, type ResolvedOptions } from '../sources/options';
import { discoverPlugins, type CatalogEntry } from './catalog';
import { findPlugin, nameIndex } from './names';
import { isListInString, pickLists, type ListName } from './plugin-config';
import { pythonHermesWarning } from './python-hermes';

export interface EnabledChange {
  /** Each plugin asked about, under the name that is stored. */
  plugins: { name: string; enabled: boolean; changed: boolean; problem?: string }[];
  warnings: string[];
}

/** For one name: the list that it must be in, if any, and the one that it must leave. */
interface Move {
  name: string;
  into?: ListName;
  outOf: ListName;
}

/** Turns plugins on or off in config.yaml, all or none. Names that are not asked about stay. */
export async function setEnabled(
  wanted: Readonly<Record<string, boolean>>,
  given: DiscoveryOptions = {},
): Promise<EnabledChange> {
  const options = writableOptions(given);
  const catalog = await discoverPlugins({ ...options, cache: false });
  const asked = Object.entries(wanted).map(([word, enabled]) => {
    const entry = findPlugin(catalog, word, options);
    // An enabled name that is not installed has a row too, but there is nothing to turn on.
    if (enabled && entry.status === 'missing') findPlugin(installed(catalog), word, options);
    return { entry, enabled };
  });

  const changed = await moveNames(
    options.home,
    catalog,
    asked.map(({ entry: { name }, enabled }) =>
      enabled
        ? { name, into: 'enabled', outOf: 'disabled' }
        : { name, into: 'disabled', outOf: 'enabled' },
    ),
  );
  return {
    plugins: asked.map(({ entry: { name, problem }, enabled }) => ({
      name,
      enabled,
      changed: changed.has(name),
      problem,
    })),
    warnings: asked.flatMap(({ entry, enabled }) =>
      enabled ? pythonHermesWarning(options.home, entry.manifest.pythonHermesWarning) : [],
    ),
  };
}

export function writableOptions(options: DiscoveryOptions): ResolvedOptions {
  if (!options.config) return resolveOptions(options);
  throw new LoadError(
    'own-config',
    'This host has a config source of its own, so config.yaml would have no effect.',
    'Make the change in that source.',
  );
}

function installed(catalog: CatalogEntry[]): CatalogEntry[] {
  return catalog.filter(({ status }) => status !== 'missing');
}

/** Applies the moves to the lists as they are under the lock. Gives the names that changed. */
export async function moveNames(
  home: string,
  catalog: CatalogEntry[],
  moves: Move[],
): Promise<Set<string>> {
  const file = configFile(home);
  const lookUp = nameIndex(installed(catalog));
  const changed = new Set<string>();

  await updateConfig(home, async (config) => {
    changed.clear();
    const lists = pickLists(config, file);
    const spellings = (list: ListName, name: string) =>
      lists[list].filter(
        (word) => word === name || lookUp(word).some((plugin) => plugin.name === name),
      );

    const edits: YamlEdit[] = [];
    for (const list of ['enabled', 'disabled'] as const) {
      const changes: ({ append: string } | { remove: string })[] = [];
      for (const { name, into, outOf } of moves) {
        const count = changes.length;
        const present = spellings(list, name);
        if (outOf === list) changes.push(...present.map((word) => ({ remove: word })));
        // A folder's name may have disabled others too, and they stay so.
        const alsoMeant = outOf === 'disabled' && list === outOf ? present.flatMap(lookUp) : [];
        for (const other of alsoMeant.filter(
          (plugin) => !moves.some((move) => move.name === plugin.name),
        )) {
          if (!lists[list].includes(other.name)) changes.push({ append: other.name });
        }
        if (into === list && !lists[list].includes(name)) {
          lists[list].push(name);
          changes.push({ append: name });
        }
        if (changes.length > count) changed.add(name);
      }
      const stored = configSection(config, ['plugins'], file)[list];
      edits.push(...(await toEdits(['plugins', list], stored, changes)));
    }
    return edits;
  });
  return changed;
}

async function toEdits(
  path: string[],
  stored: unknown,
  changes: ({ append: string } | { remove: string })[],
): Promise<YamlEdit[]> {
  if (changes.length === 0) return [];
  const at = (keys: string[]) => changes.map((change) => ({ path: keys, ...change }));
  if (stored === '') return [{ path, set: [] }, ...at(path)];
  if (!isListInString(stored)) return at(path);
  // The list stays inside its string, as the user has it.
  const inner = await editYaml(`list: ${stored}`, at(['list']), { verbatim: [['list']] });
  return [{ path, set: inner.slice('list: '.length) }];
}
