// What each agent keeps on disk, as of Hermes 0.20.3, Claude Code 2.1.358, Codex 0.177.3 and Gemini CLI 0.72.0.
import type { SettingsAgentName } from '@hermes/agents';

/** `project` stands for each folder that an agent is known to have worked in. */
export type Base = 'home' | 'temp' | 'cache' | 'data' | 'project';

/** What is known of one kind of thing that an agent keeps. */
export interface Facts {
  what: string;
  /** Whether the agent removes it by itself. */
  pruned: 'yes' | 'partly' | 'no' | 'unknown';
  /** `pruned`, as a sentence. */
  pruning: string;
  verdict: 'safe' | 'choice' | 'keep';
  /** How to free the space, or why not to. */
  advice: string;
  /** The agent's command for that. */
  command?: string;
  /** The cleaner's command for that, without the program's name. */
  ownCommand?: string;
}

export interface Place extends Facts {
  /** Default: `home`. */
  base?: Base;
  /** Below the base. `*` stands for any part of one name, and `.` for the base itself. */
  paths: string[];
  /** Each match is reported by itself. */
  isEach?: boolean;
}

const pruned = (pruning: string) => ({ pruned: 'yes', pruning }) as const;
const partly = (pruning: string) => ({ pruned: 'partly', pruning }) as const;
const BY_AGE = pruned('Pruned by age.');
const NEVER = { pruned: 'no', pruning: 'Never pruned.' } as const;
const UNKNOWN = { pruned: 'unknown', pruning: 'Not known to be pruned.' } as const;

const safe = (advice: string) => ({ verdict: 'safe', advice }) as const;
const choice = (advice: string, command?: string) =>
  ({ verdict: 'choice', advice, command }) as const;
const keep = (advice: string) => ({ verdict: 'keep', advice }) as const;

const WORKTREE = {
  what: 'a worktree',
  isEach: true,
  ...choice(
    'Remove it only if it is not in use, and its work is committed and pushed or merged.',
    'git worktree remove <folder>',
  ),
};
const REST = {
  what: 'settings and other files',
  paths: ['.'],
  ...UNKNOWN,
  ...keep('The agent needs these.'),
};
const OLD_RELEASES = 'Remove old ones only, never the one that is current or running.';
const MEDIA_CACHES = [
  ...['images', 'audio', 'videos', 'documents', 'screenshots'].map((name) => `cache/${name}`),
  ...['image_cache', 'audio_cache', 'video_cache', 'document_cache', 'browser_screenshots'],
];

/** A path belongs to the first row that names it. So do its contents, unless another row names them. */
// prettier-ignore
export const PLACES: Record<SettingsAgentName, Record<string, Place>> = {
  hermes: {
    database: { what: 'conversations', paths: ['state.db*'], ...partly('Pruned only if you turn that on.'),
      ...choice('Never delete the file; remove old conversations through Hermes.', 'hermes sessions prune') },
    checkpoints: { what: 'checkpoints for rollback', paths: ['checkpoints'], ...pruned('Pruned after 7 days.'),
      ...choice('Rollback is lost.', 'hermes checkpoints clear') },
    backups: { what: 'backups and snapshots', paths: ['backups', 'state-snapshots'], ...partly('It keeps 5 backups and 20 snapshots.'),
      ...choice('Remove older ones, and keep the newest.') },
    'cron-output': { what: 'output of cron jobs', paths: ['cron/output'], ...partly('It keeps 50 runs of each job.'),
      ...safe("Old runs can go, but not a job's newest."), ownCommand: 'quick' },
    media: { what: 'cached media', paths: MEDIA_CACHES, ...pruned('Its gateway prunes them after 24 hours.'),
      ...safe('Take only files older than a day.') },
    logs: { what: 'logs', paths: ['logs'], ...pruned('Rotated at 5 MB.'), ...keep('They stay small.') },
    'checkout-history': { what: 'git history of its own code', paths: ['hermes-agent/.git'], ...NEVER,
      ...choice('Compact it in that folder, and never delete it.', 'git gc') },
    program: { what: 'the program', paths: ['hermes-agent'], ...NEVER, ...keep('Hermes runs from it.') },
    trash: { what: "disk-cleanup's trash", paths: ['disk-cleanup/trash'], ...pruned('Items expire.'),
      ...choice('Emptying it leaves nothing to restore.'), ownCommand: 'trash empty' },
    worktree: { ...WORKTREE, base: 'project', paths: ['.worktrees/hermes-*'], ...partly('Pruned within 3 days if clean and pushed.') },
    'tool-output': { what: 'long tool output', base: 'temp', paths: ['hermes-results'], ...NEVER, ...safe('Wait until its session is over.') },
    scratch: { what: 'scratch and temp folders', base: 'temp', paths: ['hermes-*'], ...partly("disk-cleanup cleans a session's scratch folder at its end."),
      ...choice('What stays may be wanted, so deep asks first.'), ownCommand: 'deep' },
    other: { ...REST, what: 'settings, your work and other files', ...keep('Some of it may be yours to sort out.'), ownCommand: 'status --usage' },
  },
  'claude-code': {
    transcripts: { what: 'conversations', paths: ['projects'], ...pruned('Pruned after cleanupPeriodDays (30 by default).'),
      ...choice("A deleted one cannot be resumed. purge takes all of a project's data, so read its list first.", 'claude purge --dry-run <project>') },
    memory: { what: 'memory', paths: ['projects/*/memory'], ...NEVER, ...keep('It is what Claude Code knows of your projects.') },
    'debug-logs': { what: 'debug logs', paths: ['debug'], ...BY_AGE, ...safe('Leave those of running sessions.') },
    'file-history': { what: 'copies of files for rewind', paths: ['file-history'], ...BY_AGE,
      ...choice('Rewind is lost for the sessions that you remove.') },
    'session-state': { what: 'plans and session state', paths: ['shell-snapshots', 'paste-cache', 'todos', 'telemetry', 'plans'], ...BY_AGE,
      ...keep('It is small, and you may want the plans.') },
    plugins: { what: 'installed plugins', paths: ['plugins'], ...partly('Unused versions are pruned after 7 days.'),
      ...keep('They are in use, with their node_modules.') },
    'task-output': { what: 'output of background commands', base: 'temp', paths: ['claude-<uid>/*/*/tasks'], ...pruned('Pruned by age, not at exit.'),
      ...safe('Wait until its session is over, and stop any command that still writes to it.') },
    scratchpad: { what: 'scratch folders', base: 'temp', paths: ['claude-<uid>'], ...BY_AGE,
      ...choice('Remove only those of sessions that are over. They may hold results and worktrees.') },
    'mcp-logs': { what: 'logs of MCP servers', base: 'cache', paths: ['claude-cli-nodejs'], ...BY_AGE, ...safe('Close Claude Code first.') },
    versions: { what: 'versions of the program', base: 'data', paths: ['claude/versions'], ...UNKNOWN,
      ...choice('Keep the one that the claude command links to, any newer one, and any that is running.') },
    worktree: { ...WORKTREE, base: 'project', paths: ['.claude/worktrees/*'], ...partly('Not always removed at exit.') },
    other: REST,
  },
  codex: {
    transcripts: { what: 'conversations', paths: ['sessions'], ...NEVER,
      ...choice('A deleted one cannot be resumed.', 'codex delete <id>') },
    'archived-transcripts': { what: 'archived conversations', paths: ['archived_sessions'], ...NEVER,
      ...choice('You put these away, so start here.', 'codex delete <id>') },
    'server-releases': { what: 'copies for its background server', paths: ['packages/app-server-daemon/releases'], ...UNKNOWN,
      ...choice(`${OLD_RELEASES} The server outlives /quit.`) },
    versions: { what: 'versions of the program', paths: ['packages/standalone/releases'], ...UNKNOWN, ...choice(OLD_RELEASES) },
    staging: { what: 'abandoned plugin downloads', paths: ['.tmp/marketplaces/.staging', '.tmp/marketplaces/marketplace-backup-*'],
      ...partly('Recent versions prune most of them.'), ...safe('Wait until no update is running, and keep the marketplaces beside them.') },
    'log-database': { what: 'diagnostic log', paths: ['logs_*.sqlite*'], ...UNKNOWN,
      ...safe('Stop every Codex process first. Remove its -wal and -shm files with it, never alone.') },
    databases: { what: 'state and memory', paths: ['*.sqlite*'], ...NEVER, ...keep('Codex needs these databases.') },
    logs: { what: 'text logs', paths: ['log'], ...NEVER, ...safe('Close Codex first.') },
    'shell-snapshots': { what: 'shell state', paths: ['shell_snapshots'], ...BY_AGE, ...keep('It is small.') },
    worktree: { ...WORKTREE, paths: ['worktrees/*/*'], ...partly('The Codex app keeps 15.') },
    runtime: { what: 'runtime folders', base: 'temp', paths: ['codex-daemon-<uid>', 'codex-bwrap-*'], ...NEVER, ...keep('They are tiny.') },
    other: REST,
  },
  gemini: {
    transcripts: { what: 'conversations', paths: ['tmp/*/chats', 'tmp/*/tool-outputs'], ...partly('Pruned by age, in the project that you open.'),
      ...choice('A deleted one cannot be resumed.', 'gemini --delete-session <id>') },
    checkpoints: { what: 'checkpoints for /restore', paths: ['history', 'tmp/*/checkpoints'], ...UNKNOWN,
      ...choice('/restore is lost for the projects that you remove.') },
    'temp-files': { what: "the model's temporary files", paths: ['tmp'], ...NEVER,
      ...choice('Remove only loose files that the model made. Keep logs.json, .project_root and the folders.') },
    worktree: { ...WORKTREE, base: 'project', paths: ['.gemini/worktrees/*'], ...NEVER },
    other: REST,
  },
};
