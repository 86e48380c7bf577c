// Where each agent keeps the parts of a plugin, and what it calls the plugin's folders.

export type FormatName = 'claude-code' | 'codex' | 'cursor' | 'gemini' | 'agent-plugins' | 'pi';

/** What a variable stands for: the plugin's folder, its data folder, or the session's folder or id. */
export type VariableValue = 'root' | 'data' | 'project' | 'session' | 'separator';

export interface Layout {
  /** The program that defines the format. */
  agent: string;
  manifest: string;
  /** The fields of the manifest that are read here, or that only describe the plugin. */
  fields: string[];
  /** The default files. */
  hooksFile?: string;
  serversFile?: string;
  /** Whether hooks and servers that the manifest names are read beside the default files. */
  addsToDefaults?: boolean;
  /** Finds one of the agent's events in a file of hooks. */
  hookEvent?: RegExp;
  variables: Record<string, VariableValue>;
}

const DESCRIPTION = [
  ...['$schema', 'name', 'displayName', 'version', 'description', 'author', 'homepage'],
  ...['repository', 'license', 'keywords', 'category', 'tags', 'metadata'],
];
const COMPONENTS = ['skills', 'commands', 'agents', 'hooks', 'mcpServers'];
const CLAUDE_EVENT = /"(?:Session|UserPrompt|PreToolUse|PostToolUse|Stop|Subagent)\w*"/;

/** In the order in which a folder with several manifests is tried. */
export const FORMATS: Record<FormatName, Layout> = {
  'claude-code': {
    agent: 'Claude Code',
    manifest: '.claude-plugin/plugin.json',
    fields: [
      ...DESCRIPTION,
      ...COMPONENTS,
      'defaultEnabled',
      'dependencies',
      'userConfig',
      'outputStyles',
    ],
    hooksFile: 'hooks/hooks.json',
    serversFile: '.mcp.json',
    addsToDefaults: true,
    hookEvent: CLAUDE_EVENT,
    variables: {
      CLAUDE_PLUGIN_ROOT: 'root',
      CLAUDE_PLUGIN_DATA: 'data',
      CLAUDE_PROJECT_DIR: 'project',
      CLAUDE_CODE_SESSION_ID: 'session',
    },
  },
  'agent-plugins': { agent: 'Agent Plugins', manifest: 'plugin.json', fields: [], variables: {} },
  codex: {
    agent: 'Codex',
    manifest: '.codex-plugin/plugin.json',
    fields: [...DESCRIPTION, ...COMPONENTS, 'interface', 'apps'],
    hooksFile: 'hooks/hooks.json',
    serversFile: '.mcp.json',
    hookEvent: CLAUDE_EVENT,
    variables: {
      PLUGIN_ROOT: 'root',
      PLUGIN_DATA: 'data',
      CLAUDE_PLUGIN_ROOT: 'root',
      CLAUDE_PLUGIN_DATA: 'data',
    },
  },
  cursor: {
    agent: 'Cursor',
    manifest: '.cursor-plugin/plugin.json',
    fields: [
      ...[...DESCRIPTION, ...COMPONENTS],
      ...['rules', 'variables', 'logo', 'publisher', 'minClientVersions'],
    ],
    hooksFile: 'hooks/hooks.json',
    serversFile: 'mcp.json',
    hookEvent: /"(?:(?:before|after|pre|post|session|subagent)[A-Z]\w*|stop)"/,
    variables: {
      CURSOR_PLUGIN_ROOT: 'root',
      CURSOR_PROJECT_DIR: 'project',
      CLAUDE_PLUGIN_ROOT: 'root',
      CLAUDE_PROJECT_DIR: 'project',
      workspaceFolder: 'project',
    },
  },
  gemini: {
    agent: 'Gemini CLI',
    manifest: 'gemini-extension.json',
    fields: [
      ...DESCRIPTION,
      ...['mcpServers', 'contextFileName', 'excludeTools', 'settings', 'migratedTo'],
    ],
    hooksFile: 'hooks/hooks.json',
    hookEvent: /"(?:Before|After|Session)[A-Z]\w*"/,
    variables: {
      extensionPath: 'root',
      workspacePath: 'project',
      GEMINI_PROJECT_DIR: 'project',
      GEMINI_CWD: 'project',
      GEMINI_SESSION_ID: 'session',
      CLAUDE_PROJECT_DIR: 'project',
      '/': 'separator',
      pathSeparator: 'separator',
    },
  },
  pi: {
    agent: 'pi',
    manifest: 'package.json',
    fields: [...DESCRIPTION, 'skills', 'prompts', 'extensions', 'image', 'video'],
    variables: {},
  },
};

export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

/** A pattern for the variable that names a plugin's folder, in any format. */
export const ROOT_NAME = '(?:(?:CLAUDE_|CURSOR_)?PLUGIN_ROOT|extensionPath)';
