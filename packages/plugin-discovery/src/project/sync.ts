import fs from 'node:fs';
import path from 'node:path';
import type { HookTable } from '@hermes/plugin-api';
import { parseOrigin, withStage } from '@hermes/plugin-fetch';
import {
  committedDigest,
  pendingChanges,
  pinKey,
  readPins,
  readTrust,
  type Pin,
} from '../catalog/project-state';
import { InstallError } from '../install/errors';
import { assertFolderName } from '../install/installed';
import { prepareCopy, type Prepared } from '../install/prepare';
import { scanFolder } from '../sources/folders';
import { createSearch } from '../sources/formats';
import {
  FALLBACK_COMMAND,
  resolveOptions,
  type DiscoveryOptions,
  type ResolvedOptions,
} from '../sources/options';
import { findProject, type Project } from '../sources/projects';
import { userPluginsFolder } from '../sources/sources';
import type { Confirm } from '../update/changes';
import { applyPlan, type ProjectPlan, type ProjectResult } from './apply';

/** The options of the functions that change a project's plugins. */
export interface ProjectOptions extends DiscoveryOptions {
  /** Asked before anything changes. Without it, each change is refused. */
  confirm?: Confirm;
  /** The host's own hooks, which a plugin may use. */
  hooks?: HookTable;
}

export function requireProject(options: ResolvedOptions): Project {
  const project = findProject(options);
  if (project) return project;
  const { commandName = FALLBACK_COMMAND } = options;
  throw new InstallError(
    'no-project',
    `No project around ${options.cwd} has plugins.`,
    `Add one with: ${commandName} plugins install <source> --project`,
  );
}

/** Each plugin is staged in a folder of its own, as fetching uses fixed names. */
export const subStage = (stage: string) => fs.mkdtempSync(path.join(stage, 'plugin-'));

/** Fetches exactly what the project around the working folder pins, and trusts it if the user agrees. */
export async function syncProject(given: ProjectOptions = {}): Promise<ProjectResult> {
  const options = { ...resolveOptions(given), confirm: given.confirm };
  const project = requireProject(options);
  return withStage(userPluginsFolder(options.home), async (stage) => {
    const trust = readTrust(project);
    const { pins, unpinned, hasCommitted } = pendingChanges(project);
    const gone = [...unpinned, ...((hasCommitted && trust.committed?.names) || [])];
    const plugins: ProjectPlan['plugins'] = new Map(gone.map((name) => [name, undefined]));
    for (const name of unpinned) Reflect.deleteProperty(trust.pins, name);
    for (const [name, pin] of pins) {
      plugins.set(name, await preparePinned(name, pin, project, subStage(stage), options));
      trust.pins[name] = pinKey(pin);
    }
    if (hasCommitted) {
      const digest = committedDigest(project);
      const committed = await prepareCommitted(project, stage, options);
      for (const [name, prepared] of committed) plugins.set(name, prepared);
      trust.committed = digest === undefined ? undefined : { digest, names: [...committed.keys()] };
    }
    assertDistinct(project, trust.committed?.names ?? []);
    return applyPlan({ project, plugins, trust }, stage, options);
  });
}

async function preparePinned(
  name: string,
  pin: Pin,
  project: Project,
  stage: string,
  options: ResolvedOptions,
) {
  assertFolderName(name);
  const origin = parseOrigin(pin.source, { cwd: project.root, env: options.env });
  const prepared = await prepareCopy(origin, stage, options, {
    revision: pin,
    check(digest) {
      if (digest === pin.digest) return;
      throw new InstallError(
        'digest-mismatch',
        `The files of "${name}" from ${pin.source} do not have the digest that ${project.pinsFile} pins.`,
        'Nothing was changed. Find out why before anyone updates the pin.',
      );
    },
  });
  if (prepared.name === name) return prepared;
  const problem = `${project.pinsFile} pins "${name}", but that plugin is called "${prepared.name}".`;
  throw new InstallError('renamed', problem, 'Correct the name there.');
}

async function prepareCommitted(
  { root, committedFolder }: Project,
  stage: string,
  options: ResolvedOptions,
) {
  const prepared = new Map<string, Prepared>();
  for (const found of await scanFolder(committedFolder, 'project', createSearch(options))) {
    if (found.problem) throw new InstallError('bad-plugin', found.problem, 'Nothing was changed.');
    for (const segment of found.name.split('/')) assertFolderName(segment);
    if (prepared.has(found.name))
      throw new InstallError(
        'ambiguous-plugin',
        `Two plugins in ${committedFolder} are called "${found.name}".`,
        'Rename one.',
      );
    const origin = { kind: 'local', path: found.path, repository: root } as const;
    prepared.set(found.name, await prepareCopy(origin, subStage(stage), options));
  }
  return prepared;
}

/** A pinned plugin and a committed one, or its category, would share a folder in the home. */
export function assertDistinct(
  project: Project,
  committed: string[],
  pinned = Object.keys(readPins(project).plugins),
): void {
  const both = pinned.find((name) => committed.some((other) => other.split('/')[0] === name));
  if (both === undefined) return;
  const problem = `"${both}" is both pinned and in ${project.committedFolder}.`;
  throw new InstallError('ambiguous-plugin', problem, 'Remove one of the two.');
}
