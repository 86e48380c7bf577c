// An entry may extend or replace a plugin's manifest, so its fields are written into the copy.
import fs from 'node:fs';
import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import { isAtOrBelow, listFolder } from '@hermes/system';
import * as v from 'valibot';
import { FetchError } from '../errors';
import type { Listing } from './catalog';
import { CLAUDE_CODE, CURSOR, hasAny, MANIFESTS } from './formats';
import { readJson, writeJson } from './json-file';

type Fields = Record<string, unknown>;

/** The fields that are about the listing, not the plugin. */
const LISTING_FIELDS = [
  ...['source', 'strict', 'category', 'tags', 'policy', 'relevance'],
  ...['headers', 'headersHelper'],
];
/** What Claude Code takes from an entry even if the plugin has a manifest. */
const ADDED = ['commands', 'agents', 'skills', 'hooks', 'outputStyles', 'themes'];
/** What it takes only if the plugin has none. */
const MANIFEST_ONLY = ['mcpServers', 'lspServers', 'userConfig', 'channels'];
/** In a manifest, these fields replace the folder of the same name. In an entry, they add to it. */
const DEFAULT_FOLDERS = ['commands', 'agents'];
const HOOKS_FILE = 'hooks/hooks.json';

const anyObject = v.looseObject({});

/** The copy of a listed plugin. */
interface Copy {
  folder: string;
  commit?: string;
  /** Whether it is the whole marketplace, which other entries share. */
  isShared: boolean;
}

/** Returns warnings, and the names of the plugins that it needs from the same marketplace. */
export function applyEntry(
  { entry, format, marketplace }: Listing,
  { folder, commit, isShared }: Copy,
): { warnings: string[]; dependencies: string[] } {
  const fields = omit(entry, LISTING_FIELDS);
  const own = readJson(folder, format.manifest, anyObject, entry.name);
  const hasComponents = [...ADDED, ...MANIFEST_ONLY].some((key) => key in fields);
  const warnings: string[] = [];
  if (!own && !hasComponents && !fields.dependencies && hasAny(folder, MANIFESTS))
    return { warnings, dependencies: [] };

  const version = commit?.slice(0, 12);
  if (format !== CLAUDE_CODE) {
    // Cursor fills a manifest's gaps from the entry. Codex uses the entry only in place of one.
    if (!own || (format === CURSOR && hasComponents))
      writeJson(folder, format.manifest, { version, ...fields, ...own });
    return { warnings, dependencies: [] };
  }

  if (entry.strict === false && own && ADDED.some((key) => key in fields)) {
    throw new FetchError(
      'bad-marketplace',
      `The entry "${entry.name}" has "strict": false, so it must be the whole definition, but the plugin has a manifest too.`,
      "Tell the marketplace's owner. The plugin's own folder installs without the entry.",
    );
  }
  const ignored = own ? MANIFEST_ONLY.filter((key) => key in fields && !(key in own)) : [];
  if (ignored.length > 0)
    warnings.push(`It has a manifest, so its entry's ${ignored.join(' and ')} did not apply.`);

  const manifest: Fields = { version, ...omit(fields, ignored), ...own };
  if (isRecord(fields.hooks)) {
    const events = Object.keys(eventsOf(fields.hooks));
    const { inManifest, replaced } = removeEvents(folder, own?.hooks, events, entry.name);
    manifest.hooks = [...inManifest, fields.hooks];
    if (replaced.length > 0)
      warnings.push(`The marketplace replaces its own hooks for ${replaced.join(', ')}.`);
  }
  for (const key of [...ADDED, 'dependencies'].filter((each) => each in fields)) {
    if (key === 'hooks' && isRecord(fields.hooks)) continue;
    const hasDefault = DEFAULT_FOLDERS.includes(key) && hasAny(folder, [key]);
    const existing = own?.[key] ?? (hasDefault ? `./${key}` : undefined);
    if (existing !== undefined) manifest[key] = [existing, fields[key]].flat();
  }
  if (isShared && 'skills' in fields) removeUnlistedSkills(folder, manifest.skills);
  writeJson(folder, format.manifest, manifest);
  return { warnings, dependencies: dependenciesIn(marketplace, manifest) };
}

function omit(fields: Fields, keys: string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key)));
}

/** Hooks may be written with or without the key `hooks` around their events. */
function eventsOf(definition: Fields): Fields {
  return isRecord(definition.hooks) ? definition.hooks : definition;
}

/** Takes events out of the plugin's own hooks: those in its files, and the `declared` ones, which are returned. */
function removeEvents(folder: string, declared: unknown, events: string[], name: string) {
  const replaced = new Set<string>();
  const remove = (definition: Fields) => {
    const found = events.filter((event) => event in eventsOf(definition));
    for (const event of found) {
      Reflect.deleteProperty(eventsOf(definition), event);
      replaced.add(event);
    }
    return found.length > 0;
  };
  const inManifest: unknown[] = [declared ?? []].flat();
  for (const source of [HOOKS_FILE, ...inManifest]) {
    if (isRecord(source)) remove(source);
    if (typeof source !== 'string' || !isAtOrBelow(folder, path.join(folder, source))) continue;
    const definition = readJson(folder, source, anyObject, name);
    if (definition && remove(definition)) writeJson(folder, source, definition);
  }
  return { inManifest, replaced: [...replaced] };
}

/** Entries at the marketplace's root share one skills folder, so each keeps only the skills that it lists. */
function removeUnlistedSkills(folder: string, listed: unknown): void {
  const kept = [listed]
    .flat()
    .flatMap((each) => (typeof each === 'string' ? path.resolve(folder, each) : []))
    .filter((each) => fs.existsSync(each));
  if (kept.length === 0) return;
  for (const name of listFolder(path.join(folder, 'skills'))) {
    const skill = path.join(folder, 'skills', name);
    const isListed = kept.some((each) => isAtOrBelow(each, skill) || isAtOrBelow(skill, each));
    if (!isListed && hasAny(skill, ['SKILL.md'])) fs.rmSync(skill, { recursive: true });
  }
}

/** A plugin of the same name in this marketplace is no substitute for one that another lists. */
function dependenciesIn(marketplace: string | undefined, { dependencies }: Fields): string[] {
  return [dependencies].flat().flatMap((dependency) => {
    const fields = isRecord(dependency) ? dependency : { name: dependency };
    if (typeof fields.name !== 'string') return [];
    const [name = '', from = fields.marketplace ?? marketplace] = fields.name.split('@');
    return from === marketplace ? name : [];
  });
}
