// Adds, moves and removes the pins in a project's plugins.json.
import fs from 'node:fs';
import path from 'node:path';
import { formatOrigin, parseOrigin, withoutCredentials, withStage } from '@hermes/plugin-fetch';
import { didYouMean, makeFolder, realPath, replaceFile } from '@hermes/system';
import { pinKey, readPins, readTrust, type Pin } from '../catalog/project-state';
import { InstallError } from '../install/errors';
import { assertFolderName } from '../install/installed';
import { prepareCopy, type Prepared } from '../install/prepare';
import { resolveOptions, type ResolvedOptions } from '../sources/options';
import { findProject, foldersAbove, isHome, projectAt, type Project } from '../sources/projects';
import { userPluginsFolder } from '../sources/sources';
import { assertSameName } from '../update/update';
import { applyPlan, type ProjectPlan, type ProjectResult } from './apply';
import { assertDistinct, requireProject, subStage, type ProjectOptions } from './sync';

/** The options of `pinPlugin` and `updatePins`. */
export interface PinOptions extends ProjectOptions {
  /** The commit, tag or branch of a git origin. Later updates stay on it. */
  ref?: string;
  /** Replace a pin of the same name. */
  force?: boolean;
}

/** Pins a plugin at the root of the repository around the working folder, and trusts it if the user agrees. */
export async function pinPlugin(
  source: string,
  { ref, force, ...given }: PinOptions = {},
): Promise<ProjectResult> {
  const options = resolveOptions(given);
  const origin = parseOrigin(source, { ...options, ref });
  const project = projectToPinIn(options);
  return changePins(project, options, async (pins, stage) => {
    const prepared = await prepareCopy(origin, stage, options);
    if (Object.hasOwn(pins, prepared.name) && !force) {
      const problem = `"${prepared.name}" is already in ${project.pinsFile}.`;
      throw new InstallError('installed', problem, 'Update it, or replace it with --force.');
    }
    const committed = readTrust(project).committed?.names ?? [];
    const plugins = new Map([[prepared.name, prepared]]);
    // The loop also visits entries that are added meanwhile, so dependencies of dependencies are pinned too.
    for (const { dependencies } of plugins.values()) {
      for (const { name, origin: from } of dependencies) {
        if (plugins.has(name) || Object.hasOwn(pins, name) || committed.includes(name)) continue;
        const dependency = await prepareCopy(from, subStage(stage), options);
        assertSameName(name, dependency);
        plugins.set(name, dependency);
      }
    }
    assertDistinct(project, committed, [...plugins.keys()]);
    return plugins;
  });
}

/** Moves a pin, or with no name each one, to what its source has now. */
export async function updatePins(
  name: string | undefined,
  { ref, ...given }: PinOptions = {},
): Promise<ProjectResult> {
  const options = resolveOptions(given);
  const project = requireProject(options);
  return changePins(project, options, async (pins, stage) => {
    const plugins: ProjectPlan['plugins'] = new Map();
    const wanted = name === undefined ? pins : { [name]: requirePin(name, pins, project) };
    for (const [each, pin] of Object.entries(wanted)) {
      assertFolderName(each);
      const origin = parseOrigin(pin.source, { cwd: project.root, env: options.env, ref });
      const prepared = await prepareCopy(origin, subStage(stage), options);
      assertSameName(each, prepared);
      if (pinKey(toPin(prepared, project)) !== pinKey(pin)) plugins.set(each, prepared);
    }
    return plugins;
  });
}

/** Takes a plugin out of the project's pins, and its code out of the home. */
export async function unpinPlugin(
  name: string,
  given: ProjectOptions = {},
): Promise<ProjectResult> {
  const options = resolveOptions(given);
  const project = requireProject(options);
  return changePins(project, { ...options, confirm: () => true }, (pins) => {
    requirePin(name, pins, project);
    assertFolderName(name);
    return Promise.resolve(new Map([[name, undefined]]));
  });
}

function changePins(
  project: Project,
  options: ResolvedOptions & ProjectOptions,
  choose: (pins: Record<string, Pin>, stage: string) => Promise<ProjectPlan['plugins']>,
): Promise<ProjectResult> {
  return withStage(userPluginsFolder(options.home), async (stage) => {
    const plugins = await choose(readPins(project).plugins, stage);
    const trust = readTrust(project);
    const pins = new Map(
      [...plugins].map(([name, prepared]) => [name, prepared && toPin(prepared, project)]),
    );
    for (const [name, pin] of pins) {
      if (pin) trust.pins[name] = pinKey(pin);
      else Reflect.deleteProperty(trust.pins, name);
    }
    const onAccepted = async () => {
      if (pins.size > 0) await writePins(project, pins);
    };
    const result = await applyPlan({ project, plugins, trust, onAccepted }, stage, options);
    for (const prepared of plugins.values())
      result.warnings.push(...sharingWarnings(prepared, project));
    return result;
  });
}

/** The file is read again, as it may have changed while the question waited. */
async function writePins(project: Project, changed: Map<string, Pin | undefined>): Promise<void> {
  const stored = readPins(project);
  const entries = [...new Map([...Object.entries(stored.plugins), ...changed])];
  // Sorted names keep two people's additions from conflicting in a merge.
  const plugins = Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  makeFolder(path.dirname(project.pinsFile), 0o777);
  const isNew = !fs.existsSync(project.pinsFile);
  await replaceFile(project.pinsFile, `${JSON.stringify({ ...stored, plugins }, null, 2)}\n`);
  if (isNew) fs.chmodSync(project.pinsFile, 0o644);
}

/** A path is pinned relative to the project, which is elsewhere on other machines. */
function toPin({ origin, revision, digest }: Prepared, { root }: Project): Pin {
  const relative = (file: string) =>
    `./${path.relative(root, realPath(file) ?? file).replaceAll(path.sep, '/')}`;
  const parsed = parseOrigin(origin, { cwd: root, env: {} });
  if (parsed.kind === 'local') parsed.path = relative(parsed.path);
  if (parsed.kind === 'npm' && path.isAbsolute(parsed.spec)) parsed.spec = relative(parsed.spec);
  const source = parsed.kind === 'git' ? withoutCredentials(origin) : formatOrigin(parsed);
  return { source, ...revision, digest };
}

function sharingWarnings(prepared: Prepared | undefined, project: Project): string[] {
  if (!prepared) return [];
  if (/(^|[@:])(\.\/\.\.\/|file:)/.test(toPin(prepared, project).source))
    return [
      `"${prepared.name}" comes from a path outside the project, which other machines may lack.`,
    ];
  return withoutCredentials(prepared.origin) === prepared.origin
    ? []
    : [
        "The pin leaves out the URL's credentials, so git needs them from elsewhere, such as a credential helper.",
      ];
}

function projectToPinIn(options: ResolvedOptions): Project {
  const existing = findProject(options);
  const folders = foldersAbove(options);
  const root = folders.find(
    (each) => each === existing?.root || fs.existsSync(path.join(each, '.git')),
  );
  const project = projectAt(root ?? folders[0] ?? options.cwd, options);
  if (!isHome(path.dirname(project.pinsFile), options)) return project;
  const problem = `${path.dirname(project.pinsFile)} is a Hermes home, not a project's folder.`;
  throw new InstallError('no-project', problem, 'Run this in a project, or leave out --project.');
}

function requirePin(name: string, pins: Record<string, Pin>, { pinsFile }: Project): Pin {
  const pin = Object.hasOwn(pins, name) ? pins[name] : undefined;
  if (pin) return pin;
  const nextStep = didYouMean(name, Object.keys(pins)) ?? 'Check its name there.';
  throw new InstallError('not-pinned', `${pinsFile} does not pin "${name}".`, nextStep);
}
