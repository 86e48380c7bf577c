// A marketplace is a repository that lists plugins, in its own folders or elsewhere.
import { didYouMean, someOf } from '@hermes/system';
import * as v from 'valibot';
import { FetchError } from '../errors';
import {
  CLAUDE_CODE,
  FORMATS,
  hasAny,
  MANIFESTS,
  STANDALONE_MANIFESTS,
  type MarketplaceFormat,
} from './formats';
import { readJson } from './json-file';

const text = v.fallback(v.optional(v.string()), undefined);
const entrySchema = v.looseObject({ name: v.string() });
// Only the list itself must be valid. Any other fault affects only the entries that depend on it.
const catalogSchema = v.object({
  name: text,
  plugins: v.array(v.unknown()),
  metadata: v.fallback(v.object({ pluginRoot: text }), {}),
  renames: v.fallback(v.record(v.string(), text), {}),
});

/** One plugin of a marketplace. */
export interface Listing {
  entry: v.InferOutput<typeof entrySchema>;
  format: MarketplaceFormat;
  /** The name that the marketplace gives itself. */
  marketplace?: string;
  /** The folder that a bare `source` starts from. */
  pluginRoot?: string;
}

/** Thrown when the origin is a marketplace and no plugin in it was named. */
export class MarketplaceError extends FetchError {
  constructor(
    origin: string,
    /** The plugins that the marketplace lists. */
    readonly plugins: { name: string; description: string }[],
  ) {
    const nextStep = `Install one of its plugins as <name>@${origin}`;
    super('marketplace', `${origin} is a marketplace.`, nextStep);
  }
}

/** Throws if the folder is a marketplace and not also a plugin with a manifest. */
export function refuseMarketplace(folder: string, origin: string): void {
  if (hasAny(folder, [...STANDALONE_MANIFESTS, CLAUDE_CODE.manifest])) return;
  const entries = FORMATS.flatMap((format) => readCatalog(folder, format, origin)?.entries ?? []);
  const names = new Set(entries.map(({ name }) => name));
  // At the top of a collection, a manifest for Codex or Cursor only describes the collection.
  if (names.size <= (hasAny(folder, MANIFESTS) ? 1 : 0)) return;
  const plugins = [...names].map((name) => {
    const { description } = entries.find((each) => each.name === name) ?? { description: '' };
    return { name, description: typeof description === 'string' ? description : '' };
  });
  throw new MarketplaceError(origin, plugins);
}

/** Finds a plugin in the first of a folder's marketplaces that lists it, under this or a later name. */
export function findListing(folder: string, name: string, origin: string): Listing {
  const known: string[] = [];
  for (const format of FORMATS) {
    const catalog = readCatalog(folder, format, origin);
    if (!catalog) continue;
    const { entries, renames, metadata } = catalog;
    // The loop also visits names that are added meanwhile, and the set ends a cycle of renames.
    const names = new Set([name]);
    for (const wanted of names) {
      const entry = entries.find((each) => each.name === wanted);
      if (entry) return { entry, format, marketplace: catalog.name, ...metadata };
      names.add(renames[wanted] ?? wanted);
    }
    known.push(...entries.map((each) => each.name));
  }
  if (known.length === 0) {
    const problem = `${origin} is no marketplace of Claude Code, Codex or Cursor.`;
    throw new FetchError('bad-marketplace', problem, `Install it without "${name}@".`);
  }
  const nextStep = didYouMean(name, known) ?? `It lists: ${someOf([...new Set(known)], 20)}.`;
  throw new FetchError('unknown-plugin', `${origin} lists no plugin "${name}".`, nextStep);
}

function readCatalog(folder: string, format: MarketplaceFormat, origin: string) {
  const catalog = readJson(folder, format.catalog, catalogSchema, origin);
  return (
    catalog && { ...catalog, entries: catalog.plugins.filter((each) => v.is(entrySchema, each)) }
  );
}
