import fs from 'node:fs';
import path from 'node:path';
import type { PluginPart } from '@hermes/plugin-api';
import type { Bundle, SkippedParts } from '../folder/bundle';
import { codeHas } from '../hooks/hook-code';
import type { CommandHook } from '../hooks/read-hooks';
import { unknownAgentPluginFields } from '../manifest/agent-plugins';
import { unknownClaudeFields } from '../manifest/claude-code';
import type { Server } from '../servers/server';

const ENV_FILE = 'CLAUDE_ENV_FILE';
const NEEDS_CLAUDE_CODE = 'Only Claude Code itself can use it.';

/** The components that need Claude Code itself, by their field in the manifest and default place. */
const CLAUDE_ONLY = [
  { kind: 'language server', field: 'lspServers', place: '.lsp.json' },
  { kind: 'output style', field: 'outputStyles', place: 'output-styles' },
  { kind: 'workflow', field: 'workflows', place: 'workflows' },
  { kind: 'theme', field: 'themes', place: 'themes' },
  { kind: 'monitor', field: 'monitors', place: 'monitors/monitors.json' },
  { kind: 'channel', field: 'channels' },
  { kind: 'settings', field: 'settings', place: 'settings.json' },
];

/** The files that each format ignores, although the other would run them. */
const OTHER_FORMAT = {
  'claude-code': ['mcp.json'],
  'agent-plugins': ['hooks/hooks.json', 'commands', 'agents', '.mcp.json'],
};

/** Reports the files and fields that nothing here reads. */
export function reportUnsupported(bundle: Bundle, servers: Server[], skipped: SkippedParts): void {
  const { format, root, declared } = bundle;
  const has = (place: string) => fs.existsSync(path.join(root, place));
  const isClaude = format === 'claude-code';

  for (const field of (isClaude ? unknownClaudeFields : unknownAgentPluginFields)(declared)) {
    const kind = isClaude && CLAUDE_ONLY.find((each) => each.field === field)?.kind;
    if (kind) skipped.unsupported({ kind, name: field }, NEEDS_CLAUDE_CODE);
    else skipped.unsupported({ kind: 'field', name: field }, 'It has no meaning here.');
  }
  for (const name of OTHER_FORMAT[format].filter(has)) {
    if (servers.some(({ file }) => file === path.join(root, name))) continue;
    skipped.unsupported({ kind: 'file', name }, `It is not part of the ${format} format.`);
  }
  if (!isClaude) return;
  for (const { kind, place } of CLAUDE_ONLY) {
    if (place && has(place)) skipped.unsupported({ kind, name: place }, NEEDS_CLAUDE_CODE);
  }
  if (has('bin')) {
    const reason = `A plugin cannot change the PATH of the host's shell. Add ${path.join(root, 'bin')} to it.`;
    skipped.unsupported({ kind: 'programs', name: 'bin' }, reason);
  }
  if (has('plugin.json') && !fs.existsSync(bundle.manifestFile)) {
    const reason = 'It has no "$schema" of Agent Plugins, and is not in .claude-plugin.';
    skipped.unsupported({ kind: 'file', name: 'plugin.json' }, reason);
  }
}

/** What a plugin's running hooks and servers may count on, and do not get here. */
export function missingFeatures(
  { root }: Bundle,
  hooks: CommandHook[],
  hasServers: boolean,
): PluginPart[] {
  const commands = hooks.map(({ part }) => part.runs).join('\n');
  const usesEnvFile = hooks.length > 0 && codeHas(new RegExp(ENV_FILE), commands, root);
  const features = [
    usesEnvFile && {
      name: ENV_FILE,
      reason: "It is not set, because a plugin cannot change the environment of the host's shell.",
    },
    hasServers && {
      name: 'MCP prompts, resources and instructions',
      reason: "Only a server's tools are offered.",
    },
  ];
  return features.flatMap((each) => (each ? { kind: 'feature', ...each, running: false } : []));
}
