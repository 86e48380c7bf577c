import fs from 'node:fs';
import path from 'node:path';
import { isHermesError, type PluginFolder } from '@hermes/plugin-api';
import { ignoring, isFolder } from '@hermes/system';
import { BundleError } from '../errors';
import type { Bundle } from '../folder/bundle';
import { visiblePaths, readPluginJson, readPluginFile, skillFilesIn } from '../folder/files';
import { FORMAT_NAMES, FORMATS, ROOT_NAME, type FormatName } from '../folder/formats';
import { namesAgentPlugins, readAgentPlugin, STANDARD_SITE } from './agent-plugins';
import { definitionSources, readDefinition } from './components';
import { checkManifest, toBundle } from './read-manifest';

const MANIFESTS = [
  ...FORMAT_NAMES.filter((format) => format !== 'pi').map((format) => FORMATS[format].manifest),
  ...['plugin.yaml', 'plugin.yml'],
];
/** The ways in which agents name their manifests. */
const SOME_MANIFEST = /^\.(?:\w+-)?plugin$|^\w+(?:\.plugin|-extension)\.json$/;

/** Finds out which format a folder has, if any. */
export function identify(folder: PluginFolder): Bundle | undefined {
  const { path: root, files, format } = folder;
  const bundle = chooseManifest(folder);
  if (bundle?.format === 'agent-plugins') return readAgentPlugin(bundle);
  if (bundle) return fs.existsSync(bundle.manifestFile) ? checkManifest(bundle) : bundle;

  // A plugin with a plugin.yaml may have skills too. Reading it as skills would drop its code.
  if (format === undefined ? folder.manifest : format !== 'claude-code') return undefined;
  if (hasComponents(folder) || isFolderOfSkills(root)) return toBundle('claude-code', root);
  const declared = files.includes('plugin.json') && readPluginJson(path.join(root, 'plugin.json'));
  // This throws, and so tells the author that "$schema" is missing.
  if (declared) return readAgentPlugin(toBundle('agent-plugins', root, declared));
  const [unknown] = unknownManifests(root, files);
  if (unknown === undefined) return undefined;
  throw new BundleError(
    'unsupported',
    `${path.join(root, unknown)} is the manifest of a format that is not known here.`,
    'Use the plugin in the agent that it is written for.',
  );
}

/**
 * The manifest that decides a folder's format, not yet checked. Of several, it is the first with
 * hooks for its own agent, because any other would drop them.
 */
export function chooseManifest(folder: PluginFolder): Bundle | undefined {
  const formats = FORMAT_NAMES.filter((format) => mayHave(folder, format));
  let first: Bundle | undefined;
  for (const format of formats) {
    const read = () => readManifest(folder, format);
    // A broken manifest for another agent must not keep the plugin from loading.
    const bundle = first ? ignoring(isHermesError, read) : read();
    const isOnly =
      formats.length === 1 && (folder.format !== undefined || format === 'claude-code');
    if (bundle && (isOnly || hasOwnHooks(bundle))) return bundle;
    first ??= bundle;
  }
  if (!first || first.format === 'claude-code' || first.format === 'agent-plugins') return first;
  // Claude Code needs no manifest.
  const bare = toBundle('claude-code', folder.path);
  return hasOwnHooks(bare) ? bare : first;
}

function mayHave({ files, format: chosen, manifest }: PluginFolder, format: FormatName): boolean {
  const [entry = ''] = FORMATS[format].manifest.split('/');
  if (!files.includes(entry)) return false;
  if (chosen !== undefined) return chosen === format;
  // Beside a plugin.yaml, these are usually wrappers that offer the same code to another agent.
  return !manifest || format === 'claude-code' || format === 'agent-plugins';
}

function readManifest(folder: PluginFolder, format: FormatName): Bundle | undefined {
  const file = path.join(folder.path, FORMATS[format].manifest);
  const mayBeData = format === 'pi' || (format === 'agent-plugins' && folder.manifest);
  // A file that the plugin has for its own use need not even parse.
  const marker = format === 'pi' ? '"pi"' : STANDARD_SITE;
  if (mayBeData && !readPluginFile(file)?.includes(marker)) return undefined;
  const content = readPluginJson(file);
  if (!content || (format === 'pi' && typeof content.pi !== 'object')) return undefined;
  if (format === 'agent-plugins' && !folder.format && !namesAgentPlugins(content)) return undefined;
  return toBundle(format, folder.path, content);
}

/** Agents share the place of the default file, so its events and variables show which agent it is for. */
export function hasOwnHooks(bundle: Bundle): boolean {
  const { hookEvent, variables } = FORMATS[bundle.format];
  return definitionSources(bundle, 'hooks').some((source) => {
    const definition = ignoring(isHermesError, () => readDefinition(bundle, 'hooks', source));
    // A file that cannot be read may hold a guard, and must not be passed over.
    if (!definition) return true;
    const text = JSON.stringify(definition.content);
    const roots = text.match(new RegExp(ROOT_NAME, 'g'));
    return hookEvent?.test(text) && (!roots || roots.some((name) => name in variables));
  });
}

/** The manifests in a folder that belong to none of the formats. */
export function unknownManifests(root: string, files: readonly string[]): string[] {
  return files
    .filter((name) => SOME_MANIFEST.test(name))
    .map((name) => (name.endsWith('.json') ? name : `${name}/plugin.json`))
    .filter((name) => !MANIFESTS.includes(name) && fs.existsSync(path.join(root, name)));
}

function hasComponents({ path: root, files }: PluginFolder): boolean {
  const at = (name: string) => path.join(root, name);
  // In a folder of plugins, one plugin may happen to be named `skills` or `hooks`.
  const has = (name: string) => files.includes(name) && !hasManifest(at(name));
  const hasMarkdown = (name: string) =>
    has(name) && visiblePaths(at(name)).some((file) => file.endsWith('.md'));
  return (
    ['SKILL.md', '.mcp.json', '.lsp.json'].some((name) => files.includes(name)) ||
    (has('skills') && skillFilesIn(at('skills')).length > 0) ||
    (has('hooks') && fs.existsSync(at('hooks/hooks.json'))) ||
    ['commands', 'agents'].some(hasMarkdown)
  );
}

/** Any other folder of folders is a category, whose members are plugins of their own. */
function isFolderOfSkills(root: string): boolean {
  const folders = visiblePaths(root).filter(isFolder);
  const isSkill = (folder: string) =>
    fs.existsSync(path.join(folder, 'SKILL.md')) && !hasManifest(folder);
  return folders.length > 0 && folders.every(isSkill);
}

function hasManifest(folder: string): boolean {
  return MANIFESTS.some((name) => fs.existsSync(path.join(folder, name)));
}
