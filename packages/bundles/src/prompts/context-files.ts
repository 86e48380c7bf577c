// GEMINI.md, and Cursor's rules that always apply.
import fs from 'node:fs';
import path from 'node:path';
import { isFolder } from '@hermes/system';
import { BundleError } from '../errors';
import { assertInside, readPluginFile } from '../folder/files';
import type { RunningPlugin } from '../hooks/running-plugin';
import { sessionOf } from '../hooks/sessions';

/** Gemini CLI's `@./file.md`. Code is matched too, so that what is inside it stays. */
const IMPORT = /(`{1,10})[^]*?\1|(?<=^|\s)@([\w./][^\s`]*)/g;
const MAX_IMPORT_DEPTH = 5;
const MAX_IMPORTS = 100;
const MAX_IMPORTED_MB = 1;

/** Reads a context file with the files that it imports, which must be inside the plugin. */
export function readContextFile(contextFile: string, root: string): string {
  let [imports, importedLength] = [0, 0];

  function read(file: string, importers: string[]): string {
    assertInside(root, file);
    const text = readPluginFile(file) ?? '';
    if (
      importers.length > 0 &&
      (++imports > MAX_IMPORTS || (importedLength += text.length) > MAX_IMPORTED_MB * 2 ** 20)
    ) {
      const problem = `${contextFile} imports more than the limit of ${MAX_IMPORTS} files or ${MAX_IMPORTED_MB} MB.`;
      throw new BundleError('too-large', problem, 'Import less.');
    }
    const chain = [...importers, file];
    return text.trim().replace(IMPORT, (whole, _, name?: string) => {
      if (name === undefined || chain.length > MAX_IMPORT_DEPTH) return whole;
      const imported = path.resolve(path.dirname(file), name);
      const isFile = fs.existsSync(imported) && !isFolder(imported);
      return isFile && !chain.includes(imported) ? read(imported, chain) : whole;
    });
  }

  return read(contextFile, []);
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
