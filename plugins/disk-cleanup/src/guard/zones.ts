// What the names in a Hermes home mean. They are compared in lower case, as macOS and Windows do.
import { verdict, type Verdict } from './verdict';

const words = (text: string) => new Set(text.split(/\s+/));

const STATE = words(`config.yaml .env auth.json soul.md user.md memory.md active_profile
  shell-hooks-allowlist.json logs memories sessions cron cronjobs skills optional-skills skill-bundles
  plugins plugin-data disk-cleanup profiles hooks agent-hooks pairing platforms gateway state kanban
  backups checkpoints hermes-agent chrome-debug mcp-tokens pending pending_messages hindsight
  byterover state-snapshots optional-mcps whatsapp matrix weixin photon proxy runtime telemetry
  terminal-sessions spawn-trees google_chat_user_tokens bot_relay social`);
const STATE_PATTERN = /^(?!test_|tmp_).*\.(db(-wal|-shm|-journal)?|lock|pid)$/s;

const WORK = words(`workspace scripts projects patches plans home skins themes sandboxes .worktrees
  node node_modules lsp bin lib mcp-installs contributors desktop-plugins tui-widgets
  dashboard-themes session-exports profile-exports shared python pets pastes images`);
/** Dot files, and JSON files that are not named as litter. */
const WORK_PATTERN = /^(\.|(?!test_|tmp_|.*\.test\.).*\.json$)/s;

/** Folders that must stay, though what is in them is scratch. */
export const KEPT_FOLDERS = words(
  'cache cron/output image_cache audio_cache document_cache video_cache',
);

const SUITE_FOLDERS = words('test tests __tests__ spec');

export function isSuiteFolder(name: string): boolean {
  return SUITE_FOLDERS.has(name.toLowerCase());
}

/** The zone of a path in the home, unless it is scratch. `parts` is relative to the home. */
export function zoneInHome(parts: string[]): (Verdict & { zone: 'state' | 'work' }) | undefined {
  const [name = '', second] = parts;
  const top = name.toLowerCase();
  if (top === 'disk-cleanup' && second === 'scratch' && parts.length > 2) return undefined;
  const keptDepth = KEPT_FOLDERS.has(top) ? 1 : KEPT_FOLDERS.has(`${top}/${second ?? ''}`) ? 2 : 0;
  const state = (reason: string) => verdict('state', 'hermes-state', reason);
  if (keptDepth > 0)
    return parts.length > keptDepth ? undefined : state('Hermes needs this folder');
  if (STATE.has(top) || STATE_PATTERN.test(top)) return state(`${name} is Hermes's state`);
  if (top === '.git') return state("it is the home's git repository");
  const isWork = WORK.has(top) || WORK_PATTERN.test(top);
  return isWork ? verdict('work', 'work-folder', `${name} is someone's work`) : undefined;
}
