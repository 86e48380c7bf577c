import fs from 'node:fs';
import path from 'node:path';
import { isHermesError, isRecord } from '@hermes/plugin-api';
import { findFiles, ignoring, isAtOrBelow, listFolder } from '@hermes/system';
import type { Bundle, SkippedParts } from '../folder/bundle';
import { readPluginJson } from '../folder/files';
import { FORMAT_NAMES, FORMATS, type FormatName } from '../folder/formats';
import { policyFiles } from '../hooks/tool-rules';
import { unknownAgentPluginFields } from '../manifest/agent-plugins';
import { declaredPath } from '../manifest/components';
import { hasOwnHooks, unknownManifests } from '../manifest/identify';
import { toBundle } from '../manifest/read-manifest';
import type { Prompt } from '../prompts/read-prompts';
import type { Server } from '../servers/server';

/** The components that need their own agent, by their field in the manifest and default place. */
const AGENT_ONLY: Partial<Record<FormatName, { kind: string; field: string; place?: string }[]>> = {
  'claude-code': [
    { kind: 'language server', field: 'lspServers', place: '.lsp.json' },
    { kind: 'workflow', field: 'workflows', place: 'workflows' },
    { kind: 'theme', field: 'themes', place: 'themes' },
    { kind: 'monitor', field: 'monitors', place: 'monitors/monitors.json' },
    { kind: 'channel', field: 'channels' },
    { kind: 'settings', field: 'settings', place: 'settings.json' },
  ],
  gemini: [{ kind: 'theme', field: 'themes' }],
  pi: [{ kind: 'theme', field: 'themes' }],
};

/** The files that a format ignores, although another would run them. */
const OTHER_FORMAT: Partial<Record<FormatName, string[]>> = {
  'claude-code': ['mcp.json'],
  'agent-plugins': ['commands', 'agents', '.mcp.json'],
  codex: ['mcp.json'],
  cursor: ['.mcp.json'],
  gemini: ['.mcp.json', 'mcp.json'],
  pi: ['commands', 'agents', '.mcp.json'],
};

const NOT_PLUGIN_CONTENT = /^(?:\..*|node_modules|tests?|__tests__|fixtures|evals?)$/;

/** Reports the files and fields that nothing here reads. */
export function reportUnsupported(bundle: Bundle, servers: Server[], skipped: SkippedParts): void {
  const { format, root, declared } = bundle;
  const { agent, fields, hooksFile } = FORMATS[format];
  const has = (place: string) => fs.existsSync(path.join(root, place));
  const agentOnly = AGENT_ONLY[format] ?? [];
  const needsAgent = `Only ${agent} itself can use it.`;

  const unknownFields =
    format === 'agent-plugins'
      ? unknownAgentPluginFields(declared)
      : Object.keys(declared).filter((field) => !fields.includes(field));
  for (const field of unknownFields) {
    const kind = agentOnly.find((each) => each.field === field)?.kind;
    if (kind) skipped.unsupported({ kind, name: field }, needsAgent);
    else skipped.unsupported({ kind: 'field', name: field }, 'It has no meaning here.');
  }
  for (const { kind, place } of agentOnly) {
    if (place && has(place)) skipped.unsupported({ kind, name: place }, needsAgent);
  }
  for (const name of OTHER_FORMAT[format]?.filter(has) ?? []) {
    if (servers.some(({ file }) => file === path.join(root, name))) continue;
    skipped.unsupported({ kind: 'file', name }, `It is not part of the ${format} format.`);
  }
  for (const name of ['hooks.json', 'hooks/hooks.json'].filter(has)) {
    // If the manifest names its hooks, any other file of them is another agent's.
    if (name === hooksFile || (fields.includes('hooks') && declared.hooks)) continue;
    const reason = hooksFile
      ? `${agent} does not read it there. Move it to ${hooksFile}.`
      : `It is not part of the ${format} format.`;
    skipped.unsupported({ kind: 'file', name }, reason);
  }
  if (format === 'codex') reportConnectors(bundle, skipped);
  if (fs.existsSync(bundle.manifestFile)) return;
  if (has('plugin.json')) {
    const reason = 'It has no "$schema" of Agent Plugins, and is not in .claude-plugin.';
    skipped.unsupported({ kind: 'file', name: 'plugin.json' }, reason);
  }
  for (const name of unknownManifests(root, listFolder(root))) {
    const reason = "Its format is not known here. Only files in Claude Code's places are read.";
    skipped.unsupported({ kind: 'manifest', name }, reason);
  }
}

function reportConnectors(bundle: Bundle, skipped: SkippedParts): void {
  const { root, declared } = bundle;
  skipped.read({ kind: 'field', name: 'apps' }, () => {
    const file = declared.apps
      ? declaredPath(bundle, 'apps', declared.apps)
      : path.join(root, '.app.json');
    const { apps } = readPluginJson(file) ?? {};
    for (const name of isRecord(apps) ? Object.keys(apps) : []) {
      const reason = 'OpenAI hosts it, and only Codex and ChatGPT can reach it.';
      skipped.unsupported({ kind: 'hosted connector', name }, reason);
    }
  });
}

/** Reports another agent's manifest, if it has guards or code and the plugin as it is read has none. */
export function reportOtherManifests(bundle: Bundle, name: string, skipped: SkippedParts): void {
  const hasChecks = (each: Bundle) =>
    hasOwnHooks(each) ||
    policyFiles(each).length > 0 ||
    Boolean(each.declared[each.format === 'pi' ? 'extensions' : 'excludeTools']);
  if (hasChecks(bundle)) return;
  for (const format of FORMAT_NAMES.filter((each) => each !== bundle.format)) {
    const { agent, manifest } = FORMATS[format];
    const content = ignoring(isHermesError, () => readPluginJson(path.join(bundle.root, manifest)));
    if (!content || !hasChecks(toBundle(format, bundle.root, content))) continue;
    const reason =
      format === 'pi'
        ? 'It names an extension, which only pi runs.'
        : `Its hooks or rules are for ${agent}. To run them, set plugins.entries.${name}.format: ${format}.`;
    skipped.unsupported({ kind: 'manifest', name: manifest }, reason);
  }
}

/** Reports each SKILL.md that lies where the format does not look, and is no copy of one that loads. */
export function reportStraySkills(bundle: Bundle, prompts: Prompt[], skipped: SkippedParts): void {
  const { format, root } = bundle;
  const skills = prompts.filter(({ file }) => path.basename(file) === 'SKILL.md');
  const folders = skills.map(({ file }) => path.dirname(file)).filter((folder) => folder !== root);
  const named = new Set([...skills, ...skipped.parts].map(({ name }) => name));
  for (const folder of skills.map(({ file }) => path.dirname(file)))
    named.add(path.basename(folder));

  for (const file of findFiles(root, (name) => NOT_PLUGIN_CONTENT.test(name))) {
    const name = path.basename(path.dirname(file));
    if (path.basename(file) !== 'SKILL.md' || named.has(name)) continue;
    const isInSkill = folders.some((folder) => isAtOrBelow(folder, file));
    const place = isInSkill
      ? 'is a file of another skill'
      : `is not where ${FORMATS[format].agent} looks for skills`;
    skipped.unsupported(
      { kind: 'skill', name },
      `${file} ${place}. Move its folder directly into skills/.`,
    );
    named.add(name);
  }
}
