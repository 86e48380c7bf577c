// A Claude Code marketplace is a repository that lists plugins, in its own folders or elsewhere.
import fs from 'node:fs';
import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import { didYouMean, readTextFile } from '@hermes/system';
import * as v from 'valibot';
import { FetchError } from './errors';
import { npmOrigin, parseGitOrigin, type GitOrigin, type NpmOrigin } from './origin';

const MARKETPLACE = '.claude-plugin/marketplace.json';
const MANIFEST = '.claude-plugin/plugin.json';
const MANIFESTS = [MANIFEST, 'plugin.json', 'plugin.yaml', 'plugin.yml'];
const COMPONENTS = [
  'skills',
  'commands',
  'agents',
  'hooks',
  'mcpServers',
  'lspServers',
  'outputStyles',
];
const LIMITS = { maxBytes: 16 * 2 ** 20 };

const text = v.nullish(v.string());
const entrySchema = v.looseObject({ name: v.string(), description: text });
const marketplaceSchema = v.object({
  plugins: v.array(entrySchema),
  metadata: v.optional(v.object({ pluginRoot: text })),
  renames: v.optional(v.record(v.string(), text)),
});
const pin = { ref: text, sha: v.nullish(v.pipe(v.string(), v.hexadecimal())), path: text };
const sourceSchema = v.variant('source', [
  v.object({ source: v.picklist(['url', 'git-subdir']), url: v.string(), ...pin }),
  v.object({ source: v.literal('github'), repo: v.string(), ...pin }),
  v.object({ source: v.literal('npm'), package: v.string(), version: text, registry: text }),
]);

type Entry = v.InferOutput<typeof entrySchema>;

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
  if (!fs.existsSync(path.join(folder, MARKETPLACE)) || hasManifest(folder)) return;
  const { plugins } = readJson(folder, MARKETPLACE, marketplaceSchema, origin);
  throw new MarketplaceError(
    origin,
    plugins.map(({ name, description }) => ({ name, description: description ?? '' })),
  );
}

/** Finds a plugin's entry, and where its files are: a folder of the marketplace, or another origin. */
export function findEntry(
  folder: string,
  name: string,
  origin: string,
): { entry: Entry; source: string | GitOrigin | NpmOrigin } {
  const { plugins, renames, metadata } = readJson(folder, MARKETPLACE, marketplaceSchema, origin);
  const named = (wanted: unknown) => plugins.find((each) => each.name === wanted);
  const entry = named(name) ?? named(renames?.[name]);
  if (entry) return { entry, source: sourceOf(entry, metadata?.pluginRoot ?? '') };
  const names = plugins.map((each) => each.name);
  const nextStep = didYouMean(name, names) ?? 'Leave out the name to see its plugins.';
  throw new FetchError('unknown-plugin', `${origin} lists no plugin "${name}".`, nextStep);
}

function sourceOf({ name, source }: Entry, pluginRoot: string): string | GitOrigin | NpmOrigin {
  if (typeof source === 'string') {
    return source.startsWith('.') ? source : path.join(pluginRoot, source);
  }
  const refuse = (cause: string) =>
    new FetchError(
      'bad-marketplace',
      `The entry "${name}" ${cause}.`,
      'Get the plugin yourself, and install its folder.',
    );
  const kind = isRecord(source) ? source.source : undefined;
  if (kind === 'command') throw refuse('would run a program to install, which is never done');
  if (kind === 'archive') throw refuse('is a zip archive, which cannot be installed');
  const { success, output } = v.safeParse(sourceSchema, source);
  if (!success) throw refuse('has no source that can be read');
  if (output.source === 'npm') {
    const spec = `${output.package}@${output.version ?? 'latest'}`;
    return npmOrigin(spec, output.registry ?? undefined);
  }
  const repository = parseGitOrigin(output.source === 'github' ? output.repo : output.url);
  if (!repository) throw refuse('has no git URL');
  const { sha, ref, path: folder } = output;
  return { ...repository, ref: sha ?? ref ?? repository.ref, folder: folder ?? repository.folder };
}

/** An entry may extend or replace the plugin's manifest, so its fields are written into the copy. */
export function applyEntry(folder: string, entry: Entry, commit: string | undefined): void {
  const { source, strict = true, category, tags, ...fields } = entry;
  const file = path.join(folder, MANIFEST);
  const added = COMPONENTS.filter((key) => key in fields);
  const hasOwn = fs.existsSync(file);
  if (!hasOwn && added.length === 0 && hasManifest(folder)) return;

  const own: Record<string, unknown> = hasOwn
    ? readJson(folder, MANIFEST, v.looseObject({}), entry.name)
    : {};
  if (strict === false && COMPONENTS.some((key) => key in own)) {
    const problem = `The entry "${entry.name}" has "strict": false, so it must be the whole definition, but the plugin's manifest declares components too.`;
    throw new FetchError('bad-marketplace', problem, "Tell the marketplace's owner.");
  }
  const manifest: Record<string, unknown> = { version: commit?.slice(0, 12), ...fields, ...own };
  for (const key of added.filter((each) => each in own))
    manifest[key] = [own[key], fields[key]].flat();
  if (typeof source === 'string' && path.join(source, '.') === '.')
    removeUnlistedSkills(folder, fields.skills);

  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Entries at the marketplace's root share one skills folder, so each keeps only the skills that it lists. */
function removeUnlistedSkills(folder: string, listed: unknown): void {
  const skills = path.join(folder, 'skills');
  const kept = [listed ?? 'skills']
    .flat()
    .map((each) => path.resolve(folder, typeof each === 'string' ? each : ''));
  if (kept.includes(skills) || !fs.existsSync(skills)) return;
  for (const name of fs.readdirSync(skills)) {
    const skill = path.join(skills, name);
    if (!kept.includes(skill) && fs.existsSync(path.join(skill, 'SKILL.md')))
      fs.rmSync(skill, { recursive: true });
  }
}

function hasManifest(folder: string): boolean {
  return MANIFESTS.some((file) => fs.existsSync(path.join(folder, file)));
}

function readJson<Output>(
  folder: string,
  file: string,
  schema: v.GenericSchema<unknown, Output>,
  origin: string,
): Output {
  const content = readTextFile(path.join(folder, file), LIMITS);
  if (content === undefined) {
    throw new FetchError(
      'bad-marketplace',
      `${origin} has no ${file}.`,
      'Install it without "<name>@".',
    );
  }
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), content);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const cause = [v.getDotPath(issue), issue.message].filter(Boolean).join(': ');
  throw new FetchError('bad-marketplace', `${file} of ${origin}: ${cause}.`, 'Tell its owner.');
}
