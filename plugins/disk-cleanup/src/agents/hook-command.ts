// The command that `attach` writes into an agent's settings, and how to recognise it there.
import path from 'node:path';
import { fromUserHome, withTilde } from '@hermes/agents';
import { printable, quoteArgument, type Environment } from '@hermes/plugin-api';
import { expandTilde } from '@hermes/system';
import { split } from 'shlex';
import { CleanupError } from '../errors';
import { launcherFile } from './bundle';

// If the launcher is gone, the input is drained. The exit code is always 0, since any other may
// block a tool. There is no named variable in it: Gemini CLI and Hermes fill those in themselves.
const script = (launcher: string) => `(. ${launcher}) 2>/dev/null || cat >/dev/null; exit 0`;
const BELOW_USER_HOME = script('~/"$0"');
const ELSEWHERE = script('"$0"');
/** The script of version 0.1, whose `$0` was Node. */
const FORMER = '"$0" "$@" 2>/dev/null || node "$@" 2>/dev/null || cat >/dev/null; exit 0';

export interface HookOptions {
  home: string;
  /** Where the sessions' scratch folders are, if they get any. */
  scratchIn?: 'temp' | 'home';
}

const SCRATCH_FLAGS = { temp: '--scratch', home: '--scratch-in-home' };

/** The command means the same whether an agent passes it to a shell or only splits it into words. */
export function hookCommand(agentName: string, options: HookOptions, env: Environment): string {
  const { home, scratchIn } = options;
  if (process.platform === 'win32' || [home, process.execPath].some((at) => printable(at) !== at)) {
    throw new CleanupError(
      'cannot-attach',
      'attach needs /bin/sh, and paths with no control characters.',
      `Add "hermes-disk-cleanup hook ${agentName}" to the agent's hooks by hand.`,
    );
  }
  const relative = fromUserHome(launcherFile(home), env);
  const launcher = relative ? [BELOW_USER_HOME, relative] : [ELSEWHERE, launcherFile(home)];
  const flags = ['--home', withTilde(home, env), ...(scratchIn ? [SCRATCH_FLAGS[scratchIn]] : [])];
  return ['/bin/sh', '-c', ...launcher, 'hook', agentName, ...flags].map(quoteArgument).join(' ');
}

/** The options of a command that `attach` wrote, for any home. Returns nothing for any other command. */
export function readHookCommand(command: string, env: Environment): HookOptions | undefined {
  const used = [BELOW_USER_HOME, ELSEWHERE, FORMER].find((each) =>
    command.startsWith(`/bin/sh -c ${quoteArgument(each)} `),
  );
  const words = used ? wordsOf(command) : [];
  // Quoting the words again changes the text if the user added a pipe, a variable or the like.
  if (words.map(quoteArgument).join(' ') !== command) return undefined;
  const [hook, , homeFlag, home, flag, ...more] = words.slice(used === FORMER ? 5 : 4);
  const scratchIn = (['temp', 'home'] as const).find((place) => SCRATCH_FLAGS[place] === flag);
  const isWhole = hook === 'hook' && homeFlag === '--home' && (!flag || scratchIn) && !more.length;
  return isWhole && home ? { home: path.normalize(expandTilde(home, env)), scratchIn } : undefined;
}

/** Whether a command runs our hook at all, though the user may have edited or written it. */
export function runsOurHook(command: string): boolean {
  return /disk-cleanup\/bin\/hook\.(sh|cjs)|hermes-disk-cleanup\b.* hook /.test(command);
}

function wordsOf(command: string): string[] {
  try {
    return split(command);
  } catch (error) {
    // shlex throws a plain Error for a quote that is not closed.
    if (error instanceof Error && error.constructor === Error) return [];
    throw error;
  }
}
