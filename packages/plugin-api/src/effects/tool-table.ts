// The shell, file and web tools of each agent. A new tool is one new row here, and nothing else.

/**
 * What a tool does. A `patch` tool takes the text of a whole patch, a `diff` tool takes one file's
 * change in separate arguments, and a `python` tool runs code. `grep` searches the text of files,
 * and `glob` their names.
 */
export type ToolKind =
  | ('shell' | 'python')
  | ('write' | 'edit' | 'patch' | 'diff')
  | ('read' | 'grep' | 'glob')
  | ('fetch' | 'web-search');

/**
 * The values that a tool's arguments can hold. `edits` is a list of `from`, `to` and `all`, and
 * `prompt` is prose with URLs in it.
 */
export type Field =
  | ('command' | 'commands' | 'cwd' | 'background' | 'code')
  | ('path' | 'content' | 'edits' | 'from' | 'to' | 'all')
  | ('patch' | 'action' | 'diff' | 'moveTo')
  | ('pattern' | 'glob' | 'url' | 'urls' | 'prompt' | 'query');

/** One tool of an agent. A tool with several modes has a row for each. */
export interface ToolRow {
  tool: string;
  kind: ToolKind;
  /** The name of the argument that holds each value. */
  fields: Partial<Record<Field, string>>;
  /** Arguments that the agent sends by default. They choose between the rows of one tool. */
  preset?: Record<string, string | boolean>;
  /** Arguments that are part of no effect, and are passed on from another tool that has them. */
  extras?: string[];
  /** Whether the command always runs in the background. */
  background?: boolean;
}

/** An agent whose tools are known. `frameworks` stands for the tools that agent libraries ship. */
export type ToolAgent =
  'hermes' | 'claude-code' | 'codex' | 'gemini' | 'copilot' | 'opencode' | 'pi' | 'frameworks';

const STRINGS = { from: 'old_string', to: 'new_string', all: 'replace_all' };
const CAMEL_STRINGS = { from: 'oldString', to: 'newString', all: 'replaceAll' };
const CLAUDE_SHELL = { command: 'command', background: 'run_in_background' };
const SEARCH = { pattern: 'pattern', path: 'path' };

/** Anthropic's text editor tool, which goes by several names. */
// prettier-ignore
const textEditor = (tool: string): ToolRow[] => [
  { tool, kind: 'edit', fields: { path: 'path', from: 'old_str', to: 'new_str' }, preset: { command: 'str_replace' } },
  { tool, kind: 'edit', fields: { path: 'path', to: 'insert_text' }, preset: { command: 'insert' } },
  { tool, kind: 'write', fields: { path: 'path', content: 'file_text' }, preset: { command: 'create' } },
  { tool, kind: 'read', fields: { path: 'path' }, preset: { command: 'view' } },
];

/**
 * Each agent's tools, as its hooks see them. The first row of a kind is the agent's main tool for
 * it, into which the calls of other agents are translated.
 */
// prettier-ignore
export const AGENT_TOOLS: Readonly<Record<ToolAgent, readonly ToolRow[]>> = {
  hermes: [
    { tool: 'write_file', kind: 'write', fields: { path: 'path', content: 'content' } },
    { tool: 'patch', kind: 'edit', fields: { path: 'path', ...STRINGS }, preset: { mode: 'replace' } },
    { tool: 'patch', kind: 'patch', fields: { patch: 'patch' }, preset: { mode: 'patch' } },
    { tool: 'terminal', kind: 'shell', fields: { command: 'command', cwd: 'workdir', background: 'background' } },
    { tool: 'execute_code', kind: 'python', fields: { code: 'code' } },
    { tool: 'read_file', kind: 'read', fields: { path: 'path' } },
    { tool: 'search_files', kind: 'grep', fields: { ...SEARCH, glob: 'file_glob' }, preset: { target: 'content' } },
    { tool: 'search_files', kind: 'glob', fields: SEARCH, preset: { target: 'files' } },
    { tool: 'web_extract', kind: 'fetch', fields: { urls: 'urls' } },
    { tool: 'web_search', kind: 'web-search', fields: { query: 'query' } },
  ],
  'claude-code': [
    { tool: 'Write', kind: 'write', fields: { path: 'file_path', content: 'content' } },
    { tool: 'Edit', kind: 'edit', fields: { path: 'file_path', ...STRINGS }, preset: { replace_all: false } },
    { tool: 'MultiEdit', kind: 'edit', fields: { path: 'file_path', edits: 'edits', ...STRINGS } },
    { tool: 'NotebookEdit', kind: 'edit', fields: { path: 'notebook_path', to: 'new_source' } },
    { tool: 'Bash', kind: 'shell', fields: CLAUDE_SHELL, extras: ['description'] },
    { tool: 'PowerShell', kind: 'shell', fields: CLAUDE_SHELL },
    { tool: 'Monitor', kind: 'shell', fields: { command: 'command' }, background: true },
    { tool: 'Read', kind: 'read', fields: { path: 'file_path' }, extras: ['offset', 'limit'] },
    { tool: 'Grep', kind: 'grep', fields: { ...SEARCH, glob: 'glob' } },
    { tool: 'Glob', kind: 'glob', fields: SEARCH },
    { tool: 'WebFetch', kind: 'fetch', fields: { url: 'url' }, extras: ['prompt'] },
    { tool: 'WebSearch', kind: 'web-search', fields: { query: 'query' } },
  ],
  codex: [
    { tool: 'apply_patch', kind: 'patch', fields: { patch: 'command' } },
    { tool: 'Bash', kind: 'shell', fields: { command: 'command', cwd: 'workdir' } },
    { tool: 'view_image', kind: 'read', fields: { path: 'path' } },
  ],
  gemini: [
    { tool: 'write_file', kind: 'write', fields: { path: 'file_path', content: 'content' } },
    { tool: 'replace', kind: 'edit', fields: { path: 'file_path', ...STRINGS, all: 'allow_multiple' } },
    { tool: 'run_shell_command', kind: 'shell', fields: { command: 'command', cwd: 'dir_path', background: 'is_background' } },
    { tool: 'read_file', kind: 'read', fields: { path: 'file_path' } },
    { tool: 'read_many_files', kind: 'read', fields: { path: 'include' } },
    { tool: 'read_many_files', kind: 'read', fields: { path: 'paths' } },
    { tool: 'grep_search', kind: 'grep', fields: { pattern: 'pattern', path: 'dir_path', glob: 'include_pattern' } },
    { tool: 'search_file_content', kind: 'grep', fields: { pattern: 'pattern', path: 'dir_path', glob: 'include' } },
    { tool: 'glob', kind: 'glob', fields: { pattern: 'pattern', path: 'dir_path' } },
    { tool: 'list_directory', kind: 'glob', fields: { path: 'dir_path' } },
    { tool: 'web_fetch', kind: 'fetch', fields: { url: 'url', prompt: 'prompt' } },
    { tool: 'google_web_search', kind: 'web-search', fields: { query: 'query' } },
  ],
  copilot: [
    { tool: 'create', kind: 'write', fields: { path: 'path', content: 'file_text' } },
    { tool: 'edit', kind: 'edit', fields: { path: 'path', from: 'old_str', to: 'new_str' } },
    { tool: 'apply_patch', kind: 'patch', fields: { patch: 'input' } },
    { tool: 'bash', kind: 'shell', fields: { command: 'command', background: 'detach' } },
    { tool: 'powershell', kind: 'shell', fields: { command: 'command', background: 'detach' } },
    { tool: 'view', kind: 'read', fields: { path: 'path' } },
    ...textEditor('str_replace_editor'),
    ...['paths', 'path'].flatMap((path): ToolRow[] => [
      { tool: 'grep', kind: 'grep', fields: { ...SEARCH, path, glob: 'glob' } },
      { tool: 'rg', kind: 'grep', fields: { ...SEARCH, path, glob: 'glob' } },
      { tool: 'glob', kind: 'glob', fields: { ...SEARCH, path } },
    ]),
    { tool: 'web_fetch', kind: 'fetch', fields: { url: 'url' } },
    { tool: 'web_search', kind: 'web-search', fields: { query: 'query' } },
  ],
  opencode: [
    { tool: 'write', kind: 'write', fields: { path: 'filePath', content: 'content' } },
    { tool: 'edit', kind: 'edit', fields: { path: 'filePath', ...CAMEL_STRINGS } },
    { tool: 'multiedit', kind: 'edit', fields: { path: 'filePath', edits: 'edits', ...CAMEL_STRINGS } },
    { tool: 'apply_patch', kind: 'patch', fields: { patch: 'patchText' } },
    { tool: 'bash', kind: 'shell', fields: { command: 'command', cwd: 'workdir' } },
    { tool: 'read', kind: 'read', fields: { path: 'filePath' } },
    { tool: 'grep', kind: 'grep', fields: { ...SEARCH, glob: 'include' } },
    { tool: 'glob', kind: 'glob', fields: SEARCH },
    { tool: 'list', kind: 'glob', fields: { path: 'path' } },
    { tool: 'webfetch', kind: 'fetch', fields: { url: 'url' } },
    { tool: 'websearch', kind: 'web-search', fields: { query: 'query' } },
  ],
  pi: [
    { tool: 'write', kind: 'write', fields: { path: 'path', content: 'content' } },
    { tool: 'edit', kind: 'edit', fields: { path: 'path', edits: 'edits', from: 'oldText', to: 'newText' } },
    { tool: 'bash', kind: 'shell', fields: { command: 'command' } },
    { tool: 'powershell', kind: 'shell', fields: { command: 'command' } },
    { tool: 'read', kind: 'read', fields: { path: 'path' } },
    { tool: 'grep', kind: 'grep', fields: { ...SEARCH, glob: 'glob' } },
    { tool: 'find', kind: 'glob', fields: SEARCH },
    { tool: 'ls', kind: 'glob', fields: { path: 'path' } },
  ],
  frameworks: [
    // OpenAI's tools.
    { tool: 'shell', kind: 'shell', fields: { command: 'command', commands: 'commands', cwd: 'cwd' } },
    { tool: 'local_shell', kind: 'shell', fields: { command: 'command', cwd: 'workingDirectory' } },
    { tool: 'apply_patch', kind: 'diff', fields: { action: 'type', path: 'path', diff: 'diff', moveTo: 'moveTo' } },
    // LangChain's Deep Agents.
    { tool: 'write_file', kind: 'write', fields: { path: 'file_path', content: 'content' } },
    { tool: 'edit_file', kind: 'edit', fields: { path: 'file_path', ...STRINGS } },
    { tool: 'execute', kind: 'shell', fields: { command: 'command' } },
    { tool: 'read_file', kind: 'read', fields: { path: 'file_path' } },
    { tool: 'grep', kind: 'grep', fields: { ...SEARCH, glob: 'glob' } },
    { tool: 'glob', kind: 'glob', fields: SEARCH },
    { tool: 'ls', kind: 'glob', fields: { path: 'path' } },
    // The Anthropic providers of the AI SDK and LangChain.
    ...textEditor('str_replace_based_edit_tool'),
  ],
};

/** The agent's main tool of a kind, if it has one. */
export function mainRow(rows: readonly ToolRow[], kind: ToolKind): ToolRow | undefined {
  return rows.find((row) => row.kind === kind);
}

/** Each agent's main tool of a kind. */
export function mainRows(kind: ToolKind): ToolRow[] {
  return Object.values(AGENT_TOOLS).flatMap((rows) => mainRow(rows, kind) ?? []);
}

/** The names that these rows have for a value, without repeats. */
export function keysOf(rows: readonly ToolRow[], field: Field): string[] {
  return [...new Set(rows.flatMap(({ fields }) => fields[field] ?? []))];
}
