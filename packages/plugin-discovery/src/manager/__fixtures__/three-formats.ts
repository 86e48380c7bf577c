// One plugin in each format. Its guard blocks a command with `deny-<format>` in it, and its redactor
// hides `<format>-key-<digits>`. Before either, it fails as `<fault>-<format>` in its input says.

export const FORMATS = ['native', 'claude', 'python'];

const native = ({ isBroken, revision, timeout }) => ({
  'plugins/native/plugin.yaml': '',
  'plugins/native/index.cjs': `// ${revision}
    const failing = (work) => (text) => {
      if (/(crash|kill)-native/.test(text)) throw new Error('Cannot read ' + text);
      return text.includes('hang-native') ? new Promise(() => {}) : work(text);
    };
    const guard = failing((text) =>
      text.includes('garble-native') ? 'No.' : text.includes('deny-native') && { block: 'No.' });
    const hide = failing((text) => text.replace(/native-key-\\d+/g, '[hidden]'));
    module.exports = (ctx) => {
      const options = { timeoutMs: ${timeout * 1000} };
      ctx.registerHook('pre_tool_call', ({ args }) => guard(args.command), options);
      ctx.registerHook('transform_tool_result', ({ result }) => hide(result), options);
      ctx.registerHook('transform_llm_output', ({ reply }) => hide(reply), options);
    ${isBroken ? '' : '}'};`,
});

const failingScript = (field) => `
  text=$(sed -n 's/.*"${field}":"\\([^"]*\\)".*/\\1/p')
  case $text in
    *crash-claude*) echo "Cannot read $text" >&2; exit 1;;
    *kill-claude*) kill -9 $$;;
    *hang-claude*) exec sleep 60;;
    *garble-claude*) echo "{\\"decision\\":\\"block\\",\\"reason\\":\\"\\"$text\\"\\"}"; exit;;
  esac`;

function claude({ isBroken, revision, timeout }) {
  const running = (script) => [
    { matcher: 'Bash', hooks: [{ type: 'command', command: `${script} # ${revision}`, timeout }] },
  ];
  const hooks = JSON.stringify({
    hooks: {
      PreToolUse: running(`${failingScript('command')}
        case $text in *deny-claude*) echo No. >&2; exit 2;; esac`),
      PostToolUse: running(`${failingScript('stdout')}
        printf '{"hookSpecificOutput":{"updatedToolOutput":{"stdout":"%s"}}}' \\
          "$(echo "$text" | sed 's/claude-key-[0-9]*/[hidden]/g')"`),
    },
  });
  return {
    'plugins/claude/.claude-plugin/plugin.json': '{ "name": "claude" }',
    'plugins/claude/hooks/hooks.json': isBroken ? hooks.slice(0, -1) : hooks,
  };
}

const python = ({ isBroken, revision }) => ({
  'plugins/python/plugin.yaml': 'name: python',
  'plugins/python/__init__.py': `# ${revision}
import os, re, time${isBroken ? ', not_installed' : ''}

def fail(text):
    if "crash-python" in text: raise ValueError("Cannot read " + text)
    if "kill-python" in text: os.kill(os.getpid(), 9)
    if "hang-python" in text: time.sleep(60)
    return "garble-python" in text and {"action": "refuse"}

def guard(args, **_):
    text = args["command"]
    return fail(text) or ({"action": "block", "message": "No."} if "deny-python" in text else None)

def hide(text):
    return fail(text) or re.sub(r"python-key-\\d+", "[hidden]", text)

def register(ctx):
    ctx.register_hook("pre_tool_call", guard)
    ctx.register_hook("transform_terminal_output", lambda output, **_: hide(output))
    ctx.register_hook("transform_llm_output", lambda response_text, **_: hide(response_text))
`,
});

/** The files of one version of a format's plugin. `timeout` is in seconds. */
export const filesOf = (format, version) => ({ native, claude, python })[format](version);
