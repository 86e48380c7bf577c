import nodePath from 'node:path';
import {
  configSection,
  editYaml,
  isPythonHome,
  rootHome,
  type Config,
  type YamlEdit,
} from '@hermes/config';
import { LoadError } from '../sources/errors';
import { resolveOptions, type DiscoveryOptions, type ResolvedOptions } from '../sources/options';
import { installed, type CatalogEntry } from './catalog';
import { nameIndex, scopedName } from './names';
import { isListInString, namesIn, type ListName } from './plugin-config';

/** Takes a name out of one list, and optionally adds it to the other. */
export interface Move {
  name: string;
  into?: ListName;
  outOf: ListName;
}

type ListChange = { append: string } | { remove: string };

/** Resolves the options, and refuses a host whose config is not config.yaml. */
export function writableOptions(options: DiscoveryOptions): ResolvedOptions {
  if (!options.config) return resolveOptions(options);
  throw new LoadError(
    'own-config',
    'This host has a config source of its own, so config.yaml would have no effect.',
    'Make the change in that source.',
  );
}

/** The home, or the one that it is a profile of, if the Python Hermes has used it. */
export function pythonHomeOf(home: string): string | undefined {
  return [home, rootHome(home)].find(isPythonHome);
}

/** A warning that ends in `consequence`, if the Python Hermes has used this home. */
export function pythonHermesWarning(home: string, consequence: string | undefined): string[] {
  const used = pythonHomeOf(home);
  return used && consequence
    ? [`The Python Hermes has used ${used}, and reads the same config.yaml. ${consequence}`]
    : [];
}

/** The edits that make these moves in a config, and the names that they change. */
export async function planMoves(
  config: Config,
  file: string,
  catalog: CatalogEntry[],
  moves: Move[],
): Promise<{ edits: YamlEdit[]; changed: Set<string> }> {
  const lookUp = nameIndex(installed(catalog));
  const namesFor = (word: string) => lookUp(word).map(({ name }) => name);
  const isShared = pythonHomeOf(nodePath.dirname(file)) !== undefined;
  const plugins = configSection(config, ['plugins'], file);
  const changed = new Set<string>();
  const edits: YamlEdit[] = [];

  for (const list of ['enabled', 'disabled'] as const) {
    const words = namesIn(plugins, list, file);
    const changes: ListChange[] = [];
    for (const { name, into, outOf } of moves) {
      const refersToIt = (word: string) => word === name || namesFor(word).includes(name);
      const [scoped] = lookUp(name).flatMap((plugin) => scopedName(plugin) ?? []);
      const listedAs = scoped && (isShared || words.includes(scoped)) ? scoped : name;
      // The bare name would turn on the Python Hermes's plugin too.
      const isUnsafe = (word: string) =>
        isShared && into === 'enabled' && word === name && word !== listedAs;
      const removed = words.filter(outOf === list ? refersToIt : isUnsafe);
      // A folder's name may have disabled other plugins too. Their own names keep them disabled.
      const others = (list === 'disabled' ? removed.flatMap(namesFor) : []).filter(
        (other) => !moves.some((move) => move.name === other),
      );
      const added = others
        .concat(into === list ? listedAs : [])
        .filter((word) => !words.includes(word));
      words.push(...added);
      changes.push(
        ...removed.map((remove) => ({ remove })),
        ...added.map((append) => ({ append })),
      );
      if (removed.length + added.length > 0) changed.add(name);
    }
    edits.push(...(await toEdits(['plugins', list], plugins[list], changes)));
  }
  return { edits, changed };
}

async function toEdits(
  path: string[],
  stored: unknown,
  changes: ListChange[],
): Promise<YamlEdit[]> {
  if (changes.length === 0) return [];
  const at = (keys: string[]) => changes.map((change) => ({ path: keys, ...change }));
  if (stored === '') return [{ path, set: [] }, ...at(path)];
  if (!isListInString(stored)) return at(path);
  // The list stays inside its string, as the user has it.
  const inner = await editYaml(`list: ${stored}`, at(['list']), { verbatim: [['list']] });
  return [{ path, set: inner.slice('list: '.length) }];
}
