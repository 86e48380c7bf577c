import type { Format, Manifest } from '@hermes/plugin-api';
import { SkippedParts, type Bundle } from './folder/bundle';
import { describeManifest } from './manifest/fields';
import { identify } from './manifest/identify';
import { findCommandFiles } from './manifest/prompt-files';
import { dependenciesOf, variablesOf } from './manifest/read-manifest';
import { configSchemaOf } from './manifest/user-config';
import type { HostState } from './hooks/running-plugin';

export type { BundleErrorCode } from './errors';

/** The options of {@link bundles}. */
export interface BundlesOptions {
  /**
   * When MCP servers start, and so when their tools appear: with the first `session` (the default),
   * or at `load`, for a host that reads `plugins.tools` before it has a session.
   */
  startServers?: 'session' | 'load';
}

/**
 * The format of plugins for Claude Code, Codex, Cursor, Gemini CLI and pi, of Agent Plugins and of
 * folders of skills, for a host's `formats`.
 */
export function bundles({ startServers = 'session' }: BundlesOptions = {}): Format {
  const fullToolNames = new Map<string, string>();
  const usedSkills: HostState['usedSkills'] = new Map();
  return {
    name: 'bundles',
    declaredHooks: async (folder) => (await import('./plugin/contents')).checkedHooksIn(folder),
    read(folder, { cwd, env }) {
      const bundle = folder.provider ? undefined : identify(folder);
      if (!bundle) return undefined;
      const host = { cwd, fullToolNames, usedSkills, startsAtLoad: startServers === 'load' };
      // A listing needs only the manifest, so the rest of this package is imported on first use.
      return {
        format: bundle.format,
        manifest: manifestOf(bundle),
        // A variable or a setting that is unset stops only the hooks and servers that need it.
        loadsWithoutEnv: true,
        loadsWithoutSettings: true,
        register: async (ctx, setup) =>
          (await import('./plugin/register')).register(ctx, setup, bundle, host),
        parts: async (setup) => (await import('./plugin/contents')).listParts(bundle, setup),
        declaredHooks: async () => (await import('./plugin/contents')).checkedHooks(bundle),
        check: async (setup) => (await import('./plugin/check')).check(bundle, setup, cwd),
        files: async () => (await import('./plugin/contents')).definingFiles(bundle, env),
      };
    },
  };
}

function manifestOf(bundle: Bundle): Partial<Manifest> {
  const described = { name: bundle.name, ...describeManifest(bundle.declared) };
  if (bundle.format === 'agent-plugins') return described;
  const commands = findCommandFiles(bundle, new SkippedParts());
  return {
    ...described,
    providesCommands: commands.map(({ name }) => `${bundle.name}:${name}`),
    requiresPlugins: dependenciesOf(bundle),
    requiresEnv: variablesOf(bundle),
    configSchema: configSchemaOf(bundle),
  };
}
