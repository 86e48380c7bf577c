import path from 'node:path';
import { jest } from '@jest/globals';
import { until } from '#testing/sandbox';
import { FullHome } from '../__fixtures__/full-home';

afterEach(() => jest.restoreAllMocks());

test('a worktree is safe only if nothing exists in it alone; of the others, only what can be rebuilt', async () => {
  const home = new FullHome(`
    tree done ahead dirty keyed detached moved-on reset locked nested recent busy vendored
    cd $T; file {done,dirty,locked,recent,busy}/node_modules/a.js
    git -C ahead commit -q --allow-empty -m draft; git -C ahead commit -q --amend --allow-empty -m ahead
    echo 1 > dirty/new.js; echo A=1 > keyed/.env; git worktree lock locked
    for t in detached moved-on reset; do git -C $t checkout -q --detach; git -C $t commit -q --allow-empty -m $t; done
    git -C moved-on checkout -q moved-on; git -C reset reset -q --hard HEAD^
    git init -q nested/node_modules/lib; echo 1 > nested/node_modules/lib/a.js
    file vendored/node_modules/a.js; git -C vendored add -f node_modules
    cp -a done copy; file plain/a`);
  home.do('touch $T/recent/.gitignore');
  const busy = home.start(['sh', '-c', 'echo up; exec cat'], { cwd: `${home.trees}/busy` });
  await until(() => busy.output.out);
  const { items } = await home.free('--yes');
  busy.child.stdin.end();

  const state = ({ verdict, reason }) => (verdict === 'keep' ? reason : verdict);
  expect(
    Object.fromEntries(items.map((item) => [path.relative(home.trees, item.path), state(item)])),
  ).toEqual({
    done: 'safe',
    ahead: 'safe',
    dirty: 'it has changes that are not committed',
    'dirty/node_modules': 'safe',
    keyed: 'it has ignored files that may exist nowhere else, such as .env',
    detached: 'it has commits or stashes that exist nowhere else',
    'moved-on': 'it has commits or stashes that exist nowhere else',
    reset: 'it has commits or stashes that exist nowhere else',
    locked: 'it is a locked worktree',
    'locked/node_modules': 'choice',
    nested: expect.stringContaining('node_modules/lib has changes'),
    'nested/node_modules': expect.stringContaining('node_modules/lib has changes'),
    recent: 'changed in the last 7 days',
    'recent/node_modules': 'choice',
    busy: 'a running process is using it',
    'busy/node_modules': 'a running process is using it',
    vendored: 'it has changes that are not committed',
    copy: 'no repository lists it as a worktree',
    plain: 'no repository lists it as a worktree',
  });
  const gone = items.filter((item) => !home.exists(item.path));
  expect(gone).toEqual(items.filter(({ verdict }) => verdict === 'safe'));
  expect(home.do('git -C $P checkout -q ahead; git -C $P log -1 --format=%s')).toBe('ahead\n');
});

test("a folder that only looks as if it can be rebuilt is not offered, and is its worktree's work", async () => {
  const home = new FullHome(`
    tree dirty ignored; cd $T; printf 'lab\\nrust/target\\n' > $P/.git/info/exclude
    file {dirty/trial,ignored/lab}/{pyvenv.cfg,CACHEDIR.TAG,bin/python,train.py} dirty/env/{pyvenv.cfg,bin/python}
    file dirty/{target,rust/target}/debug/mod.rs dirty/rust/main.rs; git -C dirty add rust/main.rs`);
  const { items } = await home.free();
  expect(
    Object.fromEntries(items.map((item) => [path.relative(home.trees, item.path), item.verdict])),
  ).toEqual({ dirty: 'keep', 'dirty/env': 'safe', 'dirty/rust/target': 'safe', ignored: 'keep' });
});

test('a restored worktree works, also elsewhere and after its name was given to another', async () => {
  const home = new FullHome('tree a b');
  await home.free('--yes');
  home.do('git -C $P worktree add -q -b other ~/elsewhere/a');
  await home.cleaner.restore(`${home.trees}/a`);
  await home.cleaner.restore(`${home.trees}/b`, { to: `${home.user}/kept` });
  const script =
    'git -C $P worktree prune; for t in $T/a ~/kept/b ~/elsewhere/a; do git -C $t status -sb; done';
  expect(home.do(script)).toBe('## a\n## b\n## other\n');
  expect((await home.cleaner.trash()).items).toEqual([]);
});

test('each check is made again just before the removal', async () => {
  const home = new FullHome(`
    tree locked edited staged unchanged; mkdir $T/edited/deep; echo 1 > $T/staged/new.js; file $T/staged/node_modules/a.js
    file .claude/debug/{written,opened}`);
  jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  let reader;
  const { text } = await home.freeSlowly(async () => {
    home.do(`git -C $P worktree lock $T/locked; echo A=1 > $T/edited/deep/.env
      git -C $T/staged add -f node_modules; echo 1 >> .claude/debug/written`);
    reader = home.start(['sh', '-c', 'exec 3< ~/.claude/debug/opened; echo up; exec cat']);
    await until(() => reader.output.out);
  });
  reader.child.stdin.end();
  const kept = [
    ...['locked', 'edited', 'staged/node_modules'].map((name) => `${home.trees}/${name}`),
    ...['.claude/debug/written', '.claude/debug/opened'],
  ];
  expect(home.left([...kept, `${home.trees}/unchanged`])).toEqual(kept);
  expect(text).toMatch(/Must stay[^]*it changed after it was listed[^]*Moved to the trash: 1 item/);
});

test("scan ranks worktrees together, and shows each one's state", async () => {
  const home = new FullHome(`
    tree a b c; file $T/{a,b,c}/node_modules/x; echo A=1 > $T/c/.env
    file .claude/{debug,file-history,plugins}/{1,2} .codex/{sessions,log,archived_sessions}/{1,2}`);
  expect((await home.command(['scan'])).text).toMatch(
    /█ +Claude Code: git worktrees\n.*\/c .*such as \.env\n.*\/a .*: safe\n.*\/b .*: safe\n[^]*hermes-disk-cleanup free claude-code:worktree/,
  );
});
