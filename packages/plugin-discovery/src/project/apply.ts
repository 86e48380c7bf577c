// Puts a project's plugins into the home, once the user has seen what they would run.
import fs from 'node:fs';
import path from 'node:path';
import { replacePlugin } from '@hermes/plugin-fetch';
import { inheritOwner, makeFolder, replaceFile } from '@hermes/system';
import type { Trust } from '../catalog/project-state';
import { InstallError } from '../install/errors';
import { listInstalled } from '../install/installed';
import { loadProblem } from '../install/load-problem';
import type { Prepared } from '../install/prepare';
import { readPluginFolder } from '../sources/folders';
import type { ResolvedOptions } from '../sources/options';
import { TRUST_FILE, type Project } from '../sources/projects';
import { assertLoads, assertLooksLoadable } from '../update/assert-loads';
import { describeChange, requireConsent, type Confirm, type PluginChange } from '../update/changes';

/** What a command did to a project's plugins. */
export interface ProjectResult {
  root: string;
  pinsFile: string;
  changes: PluginChange[];
  warnings: string[];
}

export interface ProjectPlan {
  project: Project;
  /** By name: the new version, or `undefined` for a plugin to remove. */
  plugins: Map<string, Prepared | undefined>;
  /** The record to keep afterwards. */
  trust: Trust;
  /** Runs after the user's consent and all checks, before anything is put in place. */
  onAccepted?: () => Promise<void>;
}

/** Call it under the lock. Either every plugin passes its checks, or none changes. */
export async function applyPlan(
  { project, plugins, trust, onAccepted }: ProjectPlan,
  stage: string,
  options: ResolvedOptions & { confirm?: Confirm },
): Promise<ProjectResult> {
  const steps = [];
  for (const [name, prepared] of plugins) {
    if (prepared?.provider) {
      const problem = `"${name}" is a provider, which would replace the one that each user has chosen.`;
      throw new InstallError('bad-plugin', problem, 'Install it without --project.');
    }
    const target = path.join(project.trustedFolder, name);
    const old = await readPluginFolder(target, options);
    if (prepared) await assertLooksLoadable(name, [old, prepared.plugin], options);
    const change = await describeChange(name, [old, prepared?.plugin], options);
    steps.push({ name, prepared, target, old, change });
  }
  const changes = steps.map(({ change }) => change);
  if (changes.length > 0) await requireConsent(changes, options.confirm);
  for (const { name, prepared, old, change } of steps)
    if (prepared && change.files.length > 0)
      await assertLoads(name, [old, prepared.plugin], options);
  await onAccepted?.();

  const warnings: string[] = [];
  for (const { name, prepared, target } of steps) {
    const problem = prepared && (await loadProblem(prepared.plugin, name, options));
    warnings.push(...(prepared?.warnings ?? []));
    if (problem) warnings.push(`"${name}" will not load yet. ${problem}`);
    makeFolder(path.dirname(target));
    const keptAt = await replacePlugin({ target, replacement: prepared?.staged, stage });
    if (prepared) inheritOwner(target, { recursive: true });
    if (keptAt)
      warnings.push(
        `The old files of "${name}" may be the only copy, so they are kept in ${keptAt}.`,
      );
  }
  await saveTrust(project, trust);
  warnings.push(...(await whyNotRunning(plugins, options)));
  return { root: project.root, pinsFile: project.pinsFile, changes, warnings };
}

async function saveTrust({ trustedFolder }: Project, trust: Trust): Promise<void> {
  const file = path.join(trustedFolder, TRUST_FILE);
  if (Object.keys(trust.pins).length === 0 && !trust.committed) {
    fs.rmSync(file, { force: true });
    return;
  }
  makeFolder(trustedFolder);
  await replaceFile(file, `${JSON.stringify(trust, null, 2)}\n`);
}

async function whyNotRunning(
  plugins: ProjectPlan['plugins'],
  options: ResolvedOptions,
): Promise<string[]> {
  const { rows } = await listInstalled(options);
  return rows
    .filter(({ name }) => plugins.get(name))
    .flatMap(({ name, status, trustedFor, source }) => {
      if (status === 'disabled') return `"${name}" does not run, because you have disabled it.`;
      return trustedFor
        ? []
        : `You have enabled a ${source} plugin called "${name}", which runs in place of the project's.`;
    });
}
