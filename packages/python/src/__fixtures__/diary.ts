// A memory provider that writes each call that it gets to the file `calls` in its home.
import { Sandbox } from '#testing/sandbox';
import { dedent, managerIn } from './host';

export const DIARY = dedent(`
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
export const CHOSEN = '# My config.\nmemory:\n  provider: diary\n';

export async function load(files = {}) {
  const box = new Sandbox({ 'config.yaml': CHOSEN, 'plugins/diary/__init__.py': DIARY, ...files });
  const { plugins } = managerIn(box);
  return { box, plugins, ...(await plugins.load()) };
}

export const diaryWith = (methods: string, entry = '{}') => ({
  'plugins/diary/__init__.py': `${DIARY}${dedent(methods).replace(/^(?=.)/gm, '    ')}`,
  'config.yaml': `${CHOSEN}plugins:\n  entries:\n    memory/diary: ${entry} # Mine.\n`,
});
