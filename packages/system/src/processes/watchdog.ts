import type { Writable } from 'node:stream';

// No handler runs in a host that gets SIGKILL, but its pipes close. This shell reads `+id` and `-id`
// until that happens, and then ends the groups that are left.
const SCRIPT = `
groups=' '
while read -r line; do
  id=\${line#?}
  case $line in
    +*) groups="$groups$id " ;;
    *) case $groups in *" $id "*) groups="\${groups%% $id *} \${groups#* $id }" ;; esac ;;
  esac
done
[ "$groups" = ' ' ] && exit
for id in $groups; do kill -s TERM -- "-$id"; done
sleep 1
for id in $groups; do kill -s KILL -- "-$id"; done`;

const watched = new Set<number>();
let input: Writable | undefined;

/** Call this before starting a group. It takes milliseconds, in which the group would be unwatched. */
export function startWatchdog(): void {
  if (input) return;
  const { spawn } = process.getBuiltinModule('node:child_process');
  const shell = spawn('/bin/sh', ['-c', SCRIPT], {
    cwd: '/',
    env: { PATH: process.env.PATH },
    // In a group of its own, it survives the Ctrl-C that ends the host.
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // In Bun this pipe has no `unref`, and needs none.
  const stdin = shell.stdin as Writable & { unref?(): void };
  // If it is lost, the next call starts another.
  const forget = () => {
    if (input === stdin) input = undefined;
  };
  shell.on('error', forget).on('exit', forget).unref();
  stdin.on('error', forget).unref?.();
  for (const id of watched) stdin.write(`+${id}\n`);
  input = stdin;
}

/** Makes a process group end if this process dies. */
export function watch(groupId: number): void {
  watched.add(groupId);
  input?.write(`+${groupId}\n`);
}

/** Call this as soon as a group is empty, since the system may then give its id to another. */
export function unwatch(groupId: number): void {
  if (watched.delete(groupId)) input?.write(`-${groupId}\n`);
}

/** Ends the watchdog's own process, unless it still has a group to watch. */
export function closeIdleWatchdog(): void {
  if (watched.size > 0) return;
  input?.end();
  input = undefined;
}
