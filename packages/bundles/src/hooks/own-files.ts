import path from 'node:path';

const OWN_FILE = /\$\{?CLAUDE_PLUGIN_ROOT\}?"?\/([\w./-]+)(?=["'\s]|$)/g;

/** The files of its own plugin that a hook's command names. */
export function ownFilesIn(command: string, root: string): string[] {
  return [...command.matchAll(OWN_FILE)].map(([, file = '']) => path.join(root, file));
}
