import { Sandbox } from '#testing/sandbox';
import { dedent, managerIn } from '../__fixtures__/host';

const DIARY = dedent(`
  import json, os
  from pathlib import Path
  from agent.memory_provider import MemoryProvider
  from hermes_constants import get_hermes_home

  def note(*words):
      with open(get_hermes_home() / "calls", "a") as file:
          print(*words, file=file)

  class Diary(MemoryProvider):
      name = "diary"
      def is_available(self): return os.environ.get("DIARY_KEY") != "wrong"
      def unavailable_reason(self): return "the key is wrong"
      def initialize(self, session_id, **kwargs):
          self.file = Path(kwargs["hermes_home"], "diary.txt")
          self.file.touch()
          note("initialize", session_id, kwargs.get("user_id"), __name__)
      def get_tool_schemas(self): return [{"name": "diary_read", "description": "Read"}]
      def handle_tool_call(self, tool_name, args, **kwargs): return self.file.read_text()
      def system_prompt_block(self): return f"Key: {os.environ.get('DIARY_KEY')}"
      def prefetch(self, query, *, session_id=""): return self.file.read_text()
      def on_memory_write(self, action, target, content): self.file.write_text(content)
      def sync_turn(self, user, assistant, *, session_id=""): note("sync", user, assistant, session_id)
      def on_session_end(self, messages): note("end", len(messages))
      def shutdown(self): note("shutdown")
      def get_config_schema(self):
          return [{"key": "api_key", "secret": True, "env_var": "DIARY_KEY"}, {"key": "colour"}]
      def save_config(self, values, hermes_home):
          note("save", values)
          config = Path(hermes_home, "config.yaml")
          lines = config.read_text().splitlines(True) if config.exists() else []
          config.write_text("".join(line for line in lines if "#" not in line) + f"diary: {json.dumps(values)}")
`);
const CHOSEN = '# My config.\nmemory:\n  provider: diary\n';

async function load(files = {}) {
  const box = new Sandbox({ 'config.yaml': CHOSEN, 'plugins/diary/__init__.py': DIARY, ...files });
  const { plugins } = managerIn(box);
  return { box, plugins, ...(await plugins.load()) };
}

test('a provider with no register and no manifest remembers, recalls, has tools and follows turns', async () => {
  const { box, plugins, failed } = await load();
  expect(failed).toEqual([]);
  const session = await plugins.startSession({ sessionId: 's1' });
  expect(await session.memory?.recall('anything')).toEqual([]);
  await session.memory?.remember('Herons wade.');
  expect(await session.memory?.recall('birds')).toEqual([{ text: 'Herons wade.' }]);
  expect((await session.runTool('diary_read', {})).result).toBe('Herons wade.');
  expect(await session.beforeTurn('hello')).toBe('Key: None');
  await session.afterTurn('hi');
  await plugins.close();
  expect(box.read('calls')).toBe(
    'initialize s1 None _hermes_user_memory.diary\nsync hello hi s1\nend 2\nshutdown\n',
  );
});

test("a provider that ignores user_id still gives nobody another's memories", async () => {
  const { plugins } = await load();
  const [ann, bob] = await Promise.all(
    ['ann', '../bob'].map((user) => plugins.startSession({ user })),
  );
  await ann?.memory?.remember('Private.');
  expect((await ann?.runTool('diary_read', {}))?.result).toBe('Private.');
  expect(await bob?.memory?.recall('x')).toEqual([]);
  expect((await bob?.runTool('diary_read', {}))?.result).toBe('');
  expect(await plugins.memory?.recall('x')).toEqual([]);
});

test('memory setup asks the provider for its settings, which it is given once', async () => {
  const box = new Sandbox({
    'config.yaml': '# My config.\n',
    'plugins/memory/diary/__init__.py': DIARY,
  });
  const setup = await box.hermes(
    'memory',
    'setup',
    'diary',
    '--set',
    'colour=red',
    '--set',
    'api_key=k3y',
  );
  expect(setup).toMatchObject({ code: 0 });
  const before = box.read('config.yaml');

  for (let run = 0; run < 2; run++) {
    const { plugins } = managerIn(box);
    expect(await (await plugins.startSession()).beforeTurn('hello')).toBe('Key: k3y');
    await plugins.close();
  }
  expect(box.read('calls').match(/^save.*/gm)).toEqual(["save {'colour': 'red'}"]);
  expect(box.read('config.yaml')).toBe(`${before}diary:\n  colour: red\n`);
});

test('a provider that is not available says why', async () => {
  const { failed } = await load({ '.env': 'DIARY_KEY=wrong\n' });
  expect(failed).toMatchObject([
    { code: 'provider-unavailable', problem: expect.stringContaining('the key is wrong') },
  ]);
});

test('a provider that pip has installed may be a class', async () => {
  const box = new Sandbox({
    'config.yaml': CHOSEN,
    'site/diaries.py': DIARY,
    'site/diaries-1.dist-info/entry_points.txt':
      '[hermes_agent.memory_providers]\ndiary = diaries:Diary\n',
  });
  const { plugins } = managerIn(box, { env: { ...box.env, PYTHONPATH: box.at('site') } });
  expect((await plugins.load()).failed).toEqual([]);
  expect(plugins.tools).toMatchObject([{ name: 'diary_read' }]);
});
