import { start } from '../__fixtures__/host';

const shownBy =
  (session) =>
  async (tool, result, args: object = { command: 'env' }) =>
    (await session.runTool(tool, args, () => result)).result;

test("each redactor gets what the last one left, and the result keeps the host's shape", async () => {
  const { session } = await start(`
    def register(ctx):
        ctx.register_hook("transform_tool_result", lambda: None)
        ctx.register_hook("transform_tool_result", lambda result: result.replace("secret", "S"))
        ctx.register_hook("transform_tool_result", lambda result: result.replace("T S", "both"))
        ctx.register_hook("transform_terminal_output", lambda output: output.replace("token", "T"))
        ctx.register_hook("transform_llm_output", lambda: "")
        ctx.register_hook("transform_llm_output", lambda response_text: response_text + "!")
        ctx.register_redaction_patterns([r"nv-\\S+"])
  `);
  const shown = shownBy(session);
  expect(await shown('Bash', 'token secret')).toBe('both');
  expect(
    await shown('Bash', { stdout: 'token', stderr: 'secret', error: 'token', exitCode: 1 }),
  ).toEqual({
    stdout: 'T',
    stderr: 'S',
    error: 'T',
    exitCode: 1,
  });
  expect(await shown('terminal', '{"output":"token","exit_code":0,"error":"token"}')).toBe(
    '{"output":"T","exit_code":0,"error":"T"}',
  );
  expect(await shown('lookup', [{ type: 'text', text: 'secret' }], {})).toEqual([
    { type: 'text', text: 'S' },
  ]);
  expect(await shown('Bash', 'nv-1\nя\ud800')).toBe('[redacted]\nя\ud800');
  expect(await session.transformReply('Done nv-1 ')).toBe('Done [redacted] !');
});

test("a result has the shape that the Python Hermes's tool gives it", async () => {
  const { session } = await start(`
    import json
    def hide(tool_name, result):
        fields = json.loads(result)
        key = {"read_file": "content", "search_files": "matches_text", "write_file": "message"}[tool_name]
        return json.dumps({**fields, key: fields[key].upper(), **({"warning": "w"} if key == "message" else {})})
    def register(ctx):
        ctx.register_hook("transform_tool_result", hide)
  `);
  const shown = shownBy(session);
  expect(await shown('Read', '{"content": "a"}\nb', { file_path: 'f' })).toBe(
    '{"CONTENT": "A"}\nB',
  );
  expect(await shown('Grep', 'f:1:a', { pattern: 'a' })).toBe('F:1:A');
  expect(JSON.parse(await shown('Write', 'done', { file_path: 'f', content: '' }))).toEqual({
    message: 'DONE',
    files_modified: ['f'],
    warning: 'w',
  });
});

test('a redactor that raises, dies or answers what cannot be read withholds the value', async () => {
  const { session, log } = await start(`
    import os
    def hide(text):
        if "raise" in text:
            raise ValueError(text)
        if "die" in text:
            os._exit(0)
        return {"redacted": True} if "dict" in text else "fine"
    def register(ctx):
        ctx.register_hook("transform_terminal_output", lambda output: hide(output))
        ctx.register_hook("transform_llm_output", lambda response_text: hide(response_text))
  `);
  for (const fault of ['raise', 'dict', 'die']) {
    const text = `${fault} made-up-secret`;
    const seen = [await shownBy(session)('Bash', text), await session.transformReply(text)];
    expect(seen).toEqual([
      expect.stringContaining('withheld'),
      expect.stringContaining('withheld'),
    ]);
    expect([...seen, ...log].join()).not.toContain('made-up-secret');
  }
  expect(await shownBy(session)('Bash', 'x')).toBe('fine');
});

test("a result above the limit of a tool's output is still redacted", async () => {
  const { session } = await start(
    'def register(ctx):\n    ctx.register_hook("transform_tool_result", lambda result: result.replace("key", "***"))',
    { timeouts: { hook: 60_000 } },
  );
  const result = await shownBy(session)('lookup', `key${'x'.repeat(17 * 2 ** 20)}`, {});
  expect(result.slice(0, 4)).toBe('***x');
});
