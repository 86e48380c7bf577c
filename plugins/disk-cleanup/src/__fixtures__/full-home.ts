import { addFreeCommand } from '../binary/free-command';
import { runCommandLine } from '../commands/run-command';
import { World } from './world';

/** Shell functions: `file <path>…`, and `tree <name>…` for worktrees in `$T` of the project `$P`. */
const TOOLS = `
  file() { for f; do mkdir -p "$(dirname "$f")"; head -c 20000 /dev/zero > "$f"; done; }
  tree() {
    [ -d $P/.git ] || (cd $P; git init -q; printf '.env\\nnode_modules\\n.claude\\n' > .gitignore; git add -A; git commit -qm one)
    for t; do git -C $P worktree add -q -b $t $T/$t; done
  }`;

/** A user whose agents have left files behind, all 60 days old. Paths are relative to the user's home. */
export class FullHome extends World {
  trees = `${this.cwd}/.claude/worktrees`;

  constructor(script, options = {}) {
    super({}, {}, options);
    this.do(`${script}\nfind ${this.base} ${this.tmp} -exec touch -h -d '60 days ago' {} +`);
  }

  do = (script) => this.sh(`P=${this.cwd}; T=${this.trees}; ${TOOLS}\n${script}`, this.user);

  left = (files) => files.filter((file) => this.exists(file[0] === '/' ? file : `../${file}`));

  /** Runs a command of the binary in this process. With `ui`, it is as on a terminal. */
  command = (argv, ui?) =>
    runCommandLine(
      {
        argv,
        ui,
        invokedAs: 'hermes-disk-cleanup',
        cwd: this.cwd,
        signal: new AbortController().signal,
      },
      this.env,
      {
        open: () => ({ cleaner: this.cleaner, invokedAs: 'hermes-disk-cleanup' }),
        extend: addFreeCommand,
      },
    );

  free = async (...words) => JSON.parse((await this.command(['free', '--json', ...words])).text);

  /** Runs `free` as a person who does `meanwhile` while the checklist is open, and then accepts it. */
  freeSlowly = (meanwhile, ...words) =>
    this.command(['free', ...words], {
      columns: 200,
      color: false,
      progress: () => ({ update: () => undefined, stop: () => undefined }),
      select: async (_, __, ticked) => (await meanwhile(), ticked),
      confirm: () => Promise.resolve(false),
    });
}
