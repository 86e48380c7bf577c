// GEMINI.md, and Cursor's rules that always apply.
import fs from 'node:fs';
import path from 'node:path';
import { isFolder } from '@hermes/system';
import { assertInside, readPluginFile } from '../folder/files';
import type { RunningPlugin } from '../hooks/running-plugin';
import { sessionOf } from '../hooks/sessions';

/** Gemini CLI's `@./file.md`. Code is matched too, so that what is inside it stays. */
const IMPORT = /(`+)[^]*?\1|(?<=^|\s)@([\w./][^\s`]*)/g;
const MAX_IMPORT_DEPTH = 5;

/** Reads a context file with the files that it imports, which must be inside the plugin. */
export function readContextFile(file: string, root: string, importers: string[] = []): string {
  assertInside(root, file);
  const chain = [...importers, file];
  return (readPluginFile(file) ?? '').trim().replace(IMPORT, (whole, _, name?: string) => {
    if (name === undefined || chain.length > MAX_IMPORT_DEPTH) return whole;
    const imported = path.resolve(path.dirname(file), name);
    const isFile = fs.existsSync(imported) && !isFolder(imported);
    return isFile && !chain.includes(imported) ? readContextFile(imported, root, chain) : whole;
  });
}

/** Gives the model the plugin's context with a session's first turn, and again once the history was shortened. */
export function registerContext(plugin: RunningPlugin): void {
  plugin.ctx.registerHook('pre_llm_call', (payload) => {
    const session = sessionOf(plugin, payload);
    if (session.hasContextFiles) return undefined;
    const text = plugin.contextSources.flatMap((read) => read() || []).join('\n\n');
    session.hasContextFiles = text !== '';
    return text || undefined;
  });
  plugin.ctx.registerHook('pre_compact', (payload) => {
    sessionOf(plugin, payload).hasContextFiles = false;
  });
}
