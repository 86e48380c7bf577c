import { Sandbox } from '#testing/sandbox';

const HOOKS = { hooks: { Stop: [{ hooks: [{ type: 'command', command: 'touch "$HOME/ran"' }] }] } };

test('a Claude Code plugin installs from a marketplace, shows what it runs, and prints its prompt', async () => {
  const box = new Sandbox();
  const plugins = [{ name: 'kit', description: 'A kit', source: './kit' }];
  box.putAll({
    [`${box.cwd}/market/.claude-plugin/marketplace.json`]: JSON.stringify({ plugins }),
    [`${box.cwd}/market/kit/hooks/hooks.json`]: JSON.stringify(HOOKS),
    [`${box.cwd}/market/kit/commands/review.md`]: 'Review $ARGUMENTS.',
    [`${box.cwd}/market/kit/agents/critic.md`]:
      '---\nname: critic\ndescription: Finds faults\n---\n',
  });
  expect((await box.hermes('plugins', 'install', 'market')).out).toMatch(/^kit +A kit$/m);
  await box.hermes('plugins', 'install', 'kit@market');
  expect((await box.hermes('plugins', 'info', 'kit')).out).toMatch(
    /Runs +hook Stop: touch[^]*subagent critic/,
  );
  await box.hermes('plugins', 'enable', 'kit');
  expect(await box.hermes('plugins', 'doctor')).toMatchObject({
    code: 0,
    out: expect.stringContaining('subagent critic'),
  });
  expect((await box.hermes('review', 'this')).out).toBe('Review this.\n');
  expect(box.surviving(['../ran'])).toEqual([]);
});

test('a Python plugin installs, runs, and keeps what it wrote across an update', async () => {
  const box = new Sandbox();
  box.putAll({
    [`${box.cwd}/tally/plugin.yaml`]: 'name: tally',
    [`${box.cwd}/tally/__init__.py`]: `from pathlib import Path
def tally(raw):
    file = Path(__file__).parent / "marks.txt"
    with file.open("a") as marks:
        marks.write(raw)
    return file.read_text()
def register(ctx):
    ctx.register_command("tally", tally)
`,
  });
  await box.hermes('plugins', 'install', 'tally', '--enable');
  await box.hermes('tally', 'a');
  expect(await box.hermes('plugins', 'update', 'tally')).toMatchObject({ code: 0, err: '' });
  expect((await box.hermes('tally', 'b')).out).toBe('ab\n');
});
