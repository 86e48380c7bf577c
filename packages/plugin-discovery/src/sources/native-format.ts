import fs from 'node:fs';
import path from 'node:path';
import { parseMarkdown } from '@hermes/config';
import {
  errorMessage,
  isHermesError,
  isRecord,
  type Format,
  type FormatPlugin,
  type ImportContext,
  type Manifest,
  type PluginContext,
  type PluginPart,
  type Skill,
} from '@hermes/plugin-api';
import { isFolder, listFolder, readTextFile } from '@hermes/system';
import { declaredInFiles, declaredInManifest } from './declared-hooks';
import { findIndexFile, findPackageEntry, resolveEntry } from './entry-module';
import { LoadError } from './errors';

/** A plugin's function. A provider's returns the provider. */
type Register = (ctx: PluginContext) => unknown;

/** Reads a folder whose plugin.yaml has an `entry`, or an index file beside it. */
export const NATIVE: Format = {
  name: 'native',
  read({ path: folder, manifest, format }) {
    if (format === undefined ? !manifest : format !== 'native') return undefined;
    if (manifest?.entry)
      return new NativePlugin(folder, manifest, resolveEntry(folder, manifest.entry));
    const index = findIndexFile(folder);
    if (index === undefined) return undefined;
    return new NativePlugin(folder, manifest, findPackageEntry(folder) ?? index);
  },
};

/**
 * Reads any other folder that has a plugin.yaml, by package.json's entry or by its skills. This comes
 * after the host's formats, because package.json is often meant for another agent.
 */
export const NATIVE_FALLBACK: Format = {
  name: 'native',
  read({ path: folder, manifest, format }) {
    if (format === undefined ? !manifest : format !== 'native') return undefined;
    const code = findPackageEntry(folder);
    if (code === undefined) assertOnlySkills(folder, manifest);
    return new NativePlugin(folder, manifest, code);
  },
};

/** A plugin that is written for this API: a function, skills, or both. */
export class NativePlugin implements FormatPlugin {
  readonly format = 'native';
  #register: Register | undefined;
  #skills: Skill[] = [];

  constructor(
    private readonly folder: string,
    readonly manifest: Partial<Manifest> = {},
    readonly code?: FormatPlugin['code'],
  ) {}

  async importCode({ importModule, warn }: ImportContext): Promise<void> {
    const { code } = this;
    this.#register =
      typeof code === 'string'
        ? exportedFunction(await importModule(code), code)
        : (code as Register | undefined);
    this.#skills = [];
    for (const file of skillFiles(this.folder)) {
      try {
        this.#skills.push(await readSkill(file));
      } catch (error) {
        // A skill that cannot be read must not keep a guard of the same plugin from loading.
        if (!isHermesError(error)) throw error;
        warn(`A skill was left out. ${error.message}`);
      }
    }
  }

  register(ctx: PluginContext): unknown {
    for (const skill of this.#skills) ctx.registerSkill(skill);
    return this.#register?.call(undefined, ctx);
  }

  declaredHooks(): string[] | undefined {
    const { folder, code, manifest } = this;
    if (typeof code === 'string') return declaredInFiles(folder, code, manifest);
    return code ? declaredInManifest(manifest) : [];
  }

  async parts(): Promise<PluginPart[]> {
    const { code } = this;
    const parts: PluginPart[] = [];
    if (typeof code === 'string') {
      parts.push({ kind: 'module', name: path.basename(code), runs: code, running: true });
    }
    for (const file of skillFiles(this.folder)) {
      try {
        parts.push({ kind: 'skill', name: (await readSkill(file)).name, running: true });
      } catch (error) {
        const name = path.basename(path.dirname(file));
        parts.push({ kind: 'skill', name, running: false, reason: errorMessage(error) });
      }
    }
    return parts;
  }
}

/** Throws unless a folder without code is a plugin of only skills. */
function assertOnlySkills(folder: string, manifest: Manifest | undefined): void {
  if (fs.existsSync(path.join(folder, '__init__.py'))) {
    throw new LoadError(
      'python-plugin',
      `${folder} is a Python plugin (__init__.py), and this host does not run those.`,
      'Add an index.js or index.ts, or use a host with the format of @hermes/python.',
    );
  }
  const declared = [manifest?.providesHooks, manifest?.providesTools, manifest?.providesCommands];
  if (declared.some((names) => names?.length) || skillFiles(folder).length === 0)
    throw new LoadError('no-code', `${folder} has no code.`, 'Add an index.js or index.ts.');
}

function exportedFunction(exports: unknown, entry: string): Register {
  const offeredBy = (value: unknown) =>
    isRecord(value) ? [value.default, value.register] : [value];
  const register = [...offeredBy(exports), ...offeredBy(offeredBy(exports)[0])].find(
    (value): value is Register => typeof value === 'function',
  );
  if (register) return register;
  const nextStep = 'Export a function as the default, or as "register".';
  const location = { file: entry };
  throw new LoadError('no-export', `${entry} exports no plugin.`, nextStep, { location });
}

/** The path of each `skills/<name>/SKILL.md` in a plugin's folder. An inline plugin has no folder. */
function skillFiles(folder: string): string[] {
  const skills = path.join(folder, 'skills');
  if (!folder || !isFolder(skills)) return [];
  return listFolder(skills)
    .sort()
    .map((name) => path.join(skills, name, 'SKILL.md'))
    .filter((file) => fs.existsSync(file));
}

/** Reads a SKILL.md. Without a name of its own, a skill has its folder's. */
async function readSkill(file: string): Promise<Skill> {
  const text = readTextFile(file, { maxBytes: 2 ** 20 }) ?? '';
  const { fields, description } = await parseMarkdown(text, file);
  const name = typeof fields.name === 'string' ? fields.name.trim() : '';
  return { name: name || path.basename(path.dirname(file)), description, path: file };
}
