// What each agent keeps on disk, as of Hermes 0.20.3, Claude Code 2.1.358, Codex 0.177.3,
// Gemini CLI 0.72.0, Copilot CLI 1.0.102, OpenCode 1.19.5 and pi 1.11.0.
import type { AgentName } from '@hermes/agents';
import { BY_AGE, byCommand, choice, keep, NEVER, partly, pruned, safe, UNKNOWN } from './place';
import type { Place } from './place';

const logs = (items = '**') => safe('Old ones that no process has open can go.', 'log', items);
const conversations = (items: string) => choice('A removed one cannot be resumed.', items);
const CODEX_THREADS = choice('A removed one cannot be resumed.', '**', 'codex-thread');
const OLD_VERSIONS = safe('Those older than the one in use can go.', 'version', '*');
const WORKTREES = {
  what: 'git worktrees',
  ...safe('One with no unsaved work can go, and its branch stays.', 'worktree', '.'),
};
const REST = {
  what: 'settings and other files',
  paths: ['.'],
  ...UNKNOWN,
  ...keep('The agent needs these.'),
};
const MEDIA_FOLDERS = [
  ...['images', 'audio', 'videos', 'documents', 'screenshots'].map((name) => `cache/${name}`),
  ...['image_cache', 'audio_cache', 'video_cache', 'document_cache', 'browser_screenshots'],
];

/** A path belongs to the first row that names it. So do its contents, unless another row names them. */
// prettier-ignore
export const PLACES: Record<AgentName, Record<string, Place>> = {
  hermes: {
    database: { what: 'the database of conversations', paths: ['state.db*'], ...partly('Pruned only if you turn that on.'),
      ...byCommand('Never delete the file; remove old conversations through Hermes.', { command: 'hermes sessions prune' }) },
    checkpoints: { what: 'checkpoints for rollback', paths: ['checkpoints'], ...pruned('Pruned after 7 days.'),
      ...byCommand('Rollback is lost.', { command: 'hermes checkpoints clear' }) },
    backups: { what: 'backups and snapshots', paths: ['backups', 'state-snapshots'], ...partly('It keeps 5 backups and 20 snapshots.'),
      ...choice('The newest stays, and so does the newest that has each database.', '*', 'snapshot') },
    'cron-output': { what: 'output of cron jobs', paths: ['cron/output'], ...partly('It keeps 50 runs of each job.'),
      verdict: 'safe', advice: "Old runs can go, but not a job's newest.", ownCommand: 'quick' },
    media: { what: 'generated and received media', paths: MEDIA_FOLDERS, ...partly('Only its gateway prunes them, after 24 hours.'),
      ...choice('These may be the only copies.', '**') },
    'temp-files': { what: 'temporary files of its tools', paths: ['cache/terminal', 'cache/scratch'], ...UNKNOWN,
      ...choice('They may hold results.', '*', 'scratch') },
    logs: { what: 'logs', paths: ['logs'], ...pruned('Rotated at 5 MB.'), ...keep('They stay small.') },
    'checkout-history': { what: 'git history of its own code', paths: ['hermes-agent/.git'], ...NEVER,
      ...byCommand('Compact it in that folder, and never delete it.', { command: 'git gc' }) },
    program: { what: 'the program', paths: ['hermes-agent'], ...NEVER, ...keep('Hermes runs from it.') },
    trash: { what: "disk-cleanup's trash", paths: ['disk-cleanup/trash'], ...pruned('Items expire.'),
      ...byCommand('Emptying it leaves nothing to restore.', { ownCommand: 'trash empty' }) },
    worktree: { ...WORKTREES, base: 'project', paths: ['.worktrees/hermes-*'], ...partly('Pruned within 3 days if clean and pushed.') },
    'tool-output': { what: 'long tool output', base: 'temp', paths: ['hermes-results'], ...NEVER, ...logs() },
    scratch: { what: 'scratch and temp folders', base: 'temp', paths: ['hermes-*'], ...partly("disk-cleanup cleans a session's scratch folder at its end."),
      ...byCommand('What stays may be wanted, so deep asks first.', { ownCommand: 'deep' }) },
    other: { ...REST, what: 'settings, your work and other files', ...keep('Some of it may be yours to sort out.'), ownCommand: 'status --usage' },
  },
  'claude-code': {
    transcripts: { what: 'conversations', paths: ['projects'], ...pruned('Pruned after cleanupPeriodDays (30 by default).'),
      ...choice('A removed one cannot be resumed.', '*/*', 'claude-transcript') },
    memory: { what: 'memory', paths: ['projects/*/memory'], ...NEVER, ...keep('It is what Claude Code knows of your projects.') },
    'debug-logs': { what: 'debug logs', paths: ['debug'], ...BY_AGE, ...logs() },
    'file-history': { what: 'copies of files for rewind', paths: ['file-history'], ...BY_AGE,
      ...choice('Rewind is lost for the sessions that you remove.', '*') },
    'session-state': { what: 'plans and session state', paths: ['shell-snapshots', 'paste-cache', 'todos', 'telemetry', 'plans'], ...BY_AGE,
      ...keep('It is small, and you may want the plans.') },
    plugins: { what: 'installed plugins', paths: ['plugins'], ...partly('Unused versions are pruned after 7 days.'),
      ...keep('They are in use, with their node_modules.') },
    'task-output': { what: 'output of background commands', base: 'temp', paths: ['claude-<uid>/*/*/tasks'], ...pruned('Pruned by age, not at exit.'), ...logs() },
    scratchpad: { what: 'scratch folders', base: 'temp', paths: ['claude-<uid>'], ...BY_AGE,
      ...choice('They may hold results.', '*/*/scratchpad', 'scratch') },
    'mcp-logs': { what: 'logs of MCP servers', base: 'cache', paths: ['claude-cli-nodejs'], ...BY_AGE, ...logs() },
    versions: { what: 'versions of the program', base: 'data', paths: ['claude/versions'], ...UNKNOWN, ...OLD_VERSIONS },
    worktree: { ...WORKTREES, base: 'project', paths: ['.claude/worktrees/*'], ...partly('Not always removed at exit.') },
    other: REST,
  },
  codex: {
    transcripts: { what: 'conversations', paths: ['sessions'], ...NEVER, ...CODEX_THREADS },
    'archived-transcripts': { what: 'archived conversations', paths: ['archived_sessions'], ...NEVER, ...CODEX_THREADS },
    'server-releases': { what: 'versions of its background server', paths: ['packages/app-server-daemon/releases'], ...UNKNOWN, ...OLD_VERSIONS },
    versions: { what: 'versions of the program', paths: ['packages/standalone/releases'], ...UNKNOWN, ...OLD_VERSIONS },
    staging: { what: 'abandoned plugin downloads', paths: ['.tmp/marketplaces/.staging/*', '.tmp/marketplaces/marketplace-backup-*', '.tmp/plugins-clone-*'],
      ...partly('Recent versions prune most of them.'), ...logs('.') },
    'log-database': { what: 'diagnostic log', paths: ['logs_*.sqlite*'], ...UNKNOWN,
      ...safe('An old one can go while Codex is not running.', 'database', '.') },
    databases: { what: 'state and memory', paths: ['*.sqlite*'], ...NEVER, ...keep('Codex needs these databases.') },
    logs: { what: 'text logs', paths: ['log'], ...NEVER, ...logs() },
    'shell-snapshots': { what: 'shell state', paths: ['shell_snapshots'], ...BY_AGE, ...keep('It is small.') },
    worktree: { ...WORKTREES, paths: ['worktrees/*/*'], ...partly('The Codex app keeps 15.') },
    runtime: { what: 'runtime folders', base: 'temp', paths: ['codex-daemon-<uid>', 'codex-bwrap-*'], ...NEVER, ...keep('They are tiny.') },
    other: REST,
  },
  gemini: {
    transcripts: { what: 'conversations', paths: ['tmp/*/chats', 'tmp/*/tool-outputs'], ...partly('Pruned by age, in the project that you open.'), ...conversations('*') },
    memory: { what: 'memory', paths: ['tmp/*/memory'], ...NEVER, ...keep('It is what Gemini CLI knows of your projects.') },
    checkpoints: { what: 'checkpoints for /restore', paths: ['history/*', 'tmp/*/checkpoints'], ...UNKNOWN,
      ...choice('/restore is lost for the projects that you remove.', '.') },
    'temp-files': { what: "project records and the model's loose files", paths: ['tmp'], ...NEVER,
      ...keep('Its own records and saved chats lie among them.') },
    worktree: { ...WORKTREES, base: 'project', paths: ['.gemini/worktrees/*'], ...NEVER },
    other: REST,
  },
  copilot: {
    transcripts: { what: 'conversations, with their rewind copies', paths: ['session-state'], ...UNKNOWN, ...conversations('*-*-*-*-*') },
    database: { what: 'the search index of conversations', paths: ['session-store.db*'], ...UNKNOWN, ...keep('Copilot CLI needs it.') },
    logs: { what: 'logs', paths: ['logs'], ...UNKNOWN, ...logs('*.log') },
    plugins: { what: 'installed plugins', paths: ['installed-plugins'], ...NEVER, ...keep('They are in use.') },
    versions: { what: 'versions of the program', base: 'cache', paths: ['copilot/pkg/*'], ...UNKNOWN,
      ...choice('No launcher says which one it runs. The newest stays.', '*', 'version') },
    'tool-output': { what: 'long tool output', base: 'temp', paths: ['*-copilot-tool-output-*.txt'], ...partly('Removed at a normal exit.'), ...logs('.') },
    other: REST,
  },
  opencode: {
    database: { what: 'the database of conversations', base: 'data', paths: ['opencode/opencode*.db*'], ...UNKNOWN,
      ...byCommand('Never delete the file; remove conversations through OpenCode.', { command: 'opencode session delete <id>' }) },
    snapshots: { what: 'copies of files for undo', base: 'data', paths: ['opencode/snapshot'], ...UNKNOWN,
      ...choice('Undo is lost for the projects that you remove.', '*') },
    logs: { what: 'logs', base: 'data', paths: ['opencode/log'], ...UNKNOWN, ...logs() },
    'tool-output': { what: 'long tool output', base: 'data', paths: ['opencode/tool-output'], ...UNKNOWN, ...logs() },
    worktree: { ...WORKTREES, base: 'data', paths: ['opencode/worktree/*/*'], ...UNKNOWN },
    state: { ...REST, what: 'sign-ins and other data', base: 'data', paths: ['opencode'] },
    downloads: { ...REST, what: 'installed plugins and language servers', base: 'cache', paths: ['opencode'] },
    other: REST,
  },
  pi: {
    transcripts: { what: 'conversations', paths: ['sessions'], ...UNKNOWN, ...conversations('**') },
    'tool-output': { what: 'long tool output', base: 'temp', paths: ['pi-bash-*.log', 'pi-powershell-*.log'], ...NEVER, ...logs('.') },
    other: REST,
  },
};
