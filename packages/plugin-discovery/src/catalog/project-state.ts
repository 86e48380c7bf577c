// What a project declares now, beside what the user has trusted.
import fs from 'node:fs';
import path from 'node:path';
import { quoteArgument } from '@hermes/plugin-api';
import { contentDigest } from '@hermes/plugin-fetch';
import {
  isFolder,
  listFolder,
  parseJson,
  readTextFile,
  sha256,
  someOf,
  tryParseJson,
} from '@hermes/system';
import * as v from 'valibot';
import { errorAt } from '../sources/errors';
import { FALLBACK_COMMAND, type ResolvedOptions } from '../sources/options';
import { assertInProject, TRUST_FILE, trustedProjects, type Project } from '../sources/projects';
import { projectIsOn } from '../sources/sources';

const commit = v.optional(
  v.pipe(v.string(), v.regex(/^[\da-f]{40,64}$/, 'A commit must be a full id')),
);
const Pin = v.looseObject({
  source: v.string(),
  commit,
  marketplaceCommit: commit,
  packageVersion: v.optional(v.pipe(v.string(), v.regex(/^\d[\w.+-]*$/, 'It is no version'))),
  digest: v.string(),
});
const Pins = v.looseObject({ version: v.literal(1), plugins: v.record(v.string(), Pin) });
const Trust = v.object({
  version: v.literal(1),
  root: v.string(),
  /** By name, the key of the pin that was trusted. */
  pins: v.record(v.string(), v.string()),
  /** The digest of the committed plugins' folder, and their names. */
  committed: v.optional(v.object({ digest: v.string(), names: v.array(v.string()) })),
});

export type Pin = v.InferOutput<typeof Pin>;
export type Pins = v.InferOutput<typeof Pins>;
export type Trust = v.InferOutput<typeof Trust>;

/** Throws if the project's files are links that lead out of it. */
export function readPins(project: Project): Pins {
  assertInProject(project);
  const file = project.pinsFile;
  const text = readTextFile(file, { maxBytes: 2 ** 20 });
  if (text === undefined) return { version: 1, plugins: {} };
  const parsed = v.safeParse(Pins, parseJson(text, file));
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const cause = `${v.getDotPath(issue) ?? 'The file'}: ${issue.message}.`;
  throw errorAt({ file }, 'bad-config', cause, 'Correct it, or get it back from git.');
}

/** A damaged record counts as trust in nothing, so that `sync` asks about everything again. */
export function readTrust({ root, trustedFolder }: Project): Trust {
  const trust = tryParseJson(readTextFile(path.join(trustedFolder, TRUST_FILE)));
  return v.is(Trust, trust) ? trust : { version: 1, root, pins: {} };
}

export function pinKey({ source, commit, marketplaceCommit, packageVersion, digest }: Pin): string {
  return sha256(JSON.stringify([source, commit, marketplaceCommit, packageVersion, digest]));
}

export function committedDigest({ committedFolder }: Project): string | undefined {
  if (!isFolder(committedFolder) || listFolder(committedFolder).length === 0) return undefined;
  const isMadeHere = (file: string) => /(^|\/)(node_modules|__pycache__)$/.test(file);
  return contentDigest(fs.realpathSync(committedFolder), isMadeHere);
}

/** How what `declaring` has now differs from what was trusted for `trusting`. */
export function pendingChanges(declaring: Project, trusting = declaring) {
  const [{ plugins }, trust] = [readPins(declaring), readTrust(trusting)];
  const isThere = (name: string) => fs.existsSync(path.join(trusting.trustedFolder, name));
  return {
    pins: Object.entries(plugins).filter(
      ([name, pin]) => trust.pins[name] !== pinKey(pin) || !isThere(name),
    ),
    unpinned: Object.keys(trust.pins).filter((name) => !Object.hasOwn(plugins, name)),
    hasCommitted:
      committedDigest(declaring) !== trust.committed?.digest ||
      !(trust.committed?.names ?? []).every(isThere),
  };
}

/** Says that a project declares plugins which do not run, if it does. */
export function describePending(project: Project, options: ResolvedOptions): string | undefined {
  // A worktree below a trusted project has the same files, and is covered by that trust.
  const [trusted] = trustedProjects(options);
  const isFirst = trusted?.root !== project.root;
  // With the switch on, the committed plugins are a source like any other.
  const countsCommitted = trusted !== undefined || !projectIsOn(options);
  if (!countsCommitted && !fs.existsSync(project.pinsFile)) return undefined;
  const committed = path.relative(project.root, project.committedFolder);
  let names;
  if (trusted) {
    const { pins, unpinned, hasCommitted } = pendingChanges(project, trusted);
    names = [
      ...pins.map(([name]) => name),
      ...(isFirst ? [] : unpinned),
      ...(hasCommitted ? [committed] : []),
    ];
  } else {
    const hasCommitted = countsCommitted && listFolder(project.committedFolder).length > 0;
    names = [...Object.keys(readPins(project).plugins), ...(hasCommitted ? [committed] : [])];
  }
  if (names.length === 0) return undefined;
  const state = isFirst
    ? 'has plugins that do not run, as you have not trusted them yet'
    : 'has changed its plugins, and those that you trusted before go on';
  const { commandName = FALLBACK_COMMAND } = options;
  const which = someOf(names.map(quoteArgument));
  return `The project ${project.root} ${state}: ${which}. Review them with: ${commandName} plugins sync`;
}
