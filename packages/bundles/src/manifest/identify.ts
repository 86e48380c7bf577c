import fs from 'node:fs';
import path from 'node:path';
import type { PluginFolder } from '@hermes/plugin-api';
import { isFolder } from '@hermes/system';
import type { Bundle } from '../folder/bundle';
import { visiblePaths, readPluginJson, readPluginFile, skillFilesIn } from '../folder/files';
import { namesAgentPlugins, readAgentPlugin, STANDARD_SITE } from './agent-plugins';
import { CLAUDE_MANIFEST, readClaudePlugin } from './claude-code';

const MANIFESTS = [CLAUDE_MANIFEST, 'plugin.json', 'plugin.yaml', 'plugin.yml'];

/**
 * Finds out which format a folder has, if any. Where it has both manifests, Claude Code's wins,
 * because the other format would drop its hooks.
 */
export function identify(folder: PluginFolder): Bundle | undefined {
  const { path: root, files, format } = folder;
  const mayBe = (name: Bundle['format']) => (format ?? name) === name;

  if (mayBe('claude-code') && files.includes('.claude-plugin')) {
    const declared = readPluginJson(path.join(root, CLAUDE_MANIFEST));
    if (declared) return readClaudePlugin(root, declared);
  }
  const file = path.join(root, 'plugin.json');
  const isCandidate =
    mayBe('agent-plugins') &&
    files.includes('plugin.json') &&
    // Beside a plugin.yaml, a plugin.json may be the plugin's own data, and need not even parse.
    (!folder.manifest || readPluginFile(file)?.includes(STANDARD_SITE));
  const declared = isCandidate ? readPluginJson(file) : undefined;
  if (declared && (format || namesAgentPlugins(declared))) {
    return readAgentPlugin(root, file, declared);
  }
  // A plugin with a plugin.yaml may have skills too. Reading it as skills would drop its code.
  if (!mayBe('claude-code') || (folder.manifest && !format)) return undefined;
  if (hasComponents(folder) || isFolderOfSkills(root)) return readClaudePlugin(root);
  // This throws, and so tells the author that "$schema" is missing.
  return declared && readAgentPlugin(root, file, declared);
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
