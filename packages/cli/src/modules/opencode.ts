// Runs inside OpenCode, in Bun. OpenCode skips a module whose import fails, so this is one file
// that passes each event to the host through the hook's script.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { REQUEST, type ModelHooks } from '../host/requests';
import type { Client, Config, Hooks, Message, Part, ToolOutput } from './opencode-types';
import type { ModuleSettings } from './settings';

declare const HERMES: ModuleSettings;

/** An answer, as OpenCode's codec writes it. */
interface Answer extends Partial<ModelHooks> {
  /** It is set if the action is refused. */
  reason?: string;
  context?: string;
  systemMessage?: string;
  args?: Record<string, unknown>;
  output?: unknown;
}

const TOAST_DELAY_MS = 300;

/** `opencode run` prints neither toasts nor messages of ours. */
const IS_HEADLESS = process.argv.includes('run');

const textOf = (parts: Part[]) =>
  parts
    .flatMap(({ type, text, synthetic }) => (type === 'text' && !synthetic ? text : []))
    .join('\n');

export function Hermes({ client, directory }: { client: Client; directory: string }): Hooks {
  /** By the id of a failed call, its error as the model may read it. */
  const checkedErrors = new Map<string, Promise<string>>();
  const replies = new Map<string, string>();
  /** OpenCode does not wait for `event`, so a session's next hook does. */
  let pending: Promise<unknown> = Promise.resolve();

  async function send(name: string, input: object): Promise<Answer> {
    const [program = '', ...args] = HERMES.hook;
    const hook = spawn(program, [...args, name], {
      cwd: directory,
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    const exit = new Promise((resolve) => hook.on('close', resolve).on('error', resolve));
    // If the hook does not take its input, its exit tells why.
    hook.stdin.on('error', () => undefined).end(JSON.stringify({ cwd: directory, ...input }));
    const [stdout, code] = await Promise.all([readAll(hook.stdout), exit]);
    if (code !== 0)
      throw new Error(`The hook of Hermes did not run. Run "${HERMES.command} doctor".`);
    // It prints nothing once its script is gone.
    const answer = JSON.parse(stdout || '{}') as Answer;
    if (answer.systemMessage) show(answer.systemMessage);
    return answer;
  }

  function show(message: string): void {
    if (IS_HEADLESS) return void process.stderr.write(`${message}\n`);
    const body = { title: 'Hermes', message, variant: 'info', duration: 15_000 };
    void Promise.allSettled([client.tui.showToast({ body })]);
  }

  async function onEvent(type: string, sessionID: string): Promise<void> {
    const { reason } = await send(type, { sessionID, reply: replies.get(sessionID) });
    replies.delete(sessionID);
    if (type !== 'session.idle' || reason === undefined) return;
    const body = { parts: [{ type: 'text', text: reason, synthetic: true }] };
    await client.session.promptAsync({ path: { id: sessionID }, body });
  }

  /** Throws if a plugin blocks this call of the model, as only that keeps OpenCode from making it. */
  async function checkRequest(history: Message[]): Promise<void> {
    const { sessionID, model } = history.findLast(({ info }) => info.role === 'user')?.info ?? {};
    const hooks = await send(REQUEST, { type: 'model-hooks', sessionId: sessionID });
    if (hooks.seesRequests === false) return;
    const messages = history.map(({ info, parts }) => ({
      role: info.role,
      content: parts.filter(({ ignored }) => !ignored),
    }));
    const request = { sessionID, model: model?.modelID, messages };
    const { reason } = await send('experimental.chat.messages.transform', request);
    if (reason === undefined) return;
    setTimeout(show, TOAST_DELAY_MS, reason).unref();
    throw new Error(reason);
  }

  return {
    async config(config) {
      if (!fs.existsSync(HERMES.folder)) return;
      // The host writes the offers as it loads the plugins.
      await send(REQUEST, { type: 'list' });
      addOffers(config);
    },

    event({ event: { type, properties } }) {
      const sessionID = properties.sessionID ?? properties.info?.id;
      if (sessionID && ['session.created', 'session.idle', 'session.deleted'].includes(type))
        pending = pending.then(() => Promise.allSettled([onEvent(type, sessionID)]));
    },

    async dispose() {
      await pending;
    },

    async 'chat.message'({ sessionID }, { message, parts }) {
      const prompt = textOf(parts);
      // These are the messages that this module sends itself.
      if (parts.every(({ synthetic, ignored }) => synthetic ?? ignored)) return;
      await pending;
      const { reason, context } = await send('chat.message', { sessionID, prompt });
      if (reason !== undefined) {
        // An ignored part is shown and never sent. Only a throw keeps OpenCode from calling the model.
        const body = { noReply: true, parts: [{ type: 'text', text: reason, ignored: true }] };
        await client.session.prompt({ path: { id: sessionID }, body });
        // This takes the place of OpenCode's own toast, which calls any throw a server error.
        if (IS_HEADLESS) show(reason);
        else setTimeout(show, TOAST_DELAY_MS, 'Hermes answered this without the model.').unref();
        throw new Error(reason);
      }
      if (context === undefined) return;
      const id = `${parts.at(-1)?.id ?? 'prt_'}h`;
      parts.push({
        id,
        sessionID,
        messageID: message.id,
        type: 'text',
        text: context,
        synthetic: true,
      });
    },

    async 'experimental.session.compacting'({ sessionID }) {
      await send('experimental.session.compacting', { sessionID });
    },

    async 'experimental.text.complete'({ sessionID }, part) {
      const { output } = await send('experimental.text.complete', { sessionID, reply: part.text });
      if (typeof output === 'string') part.text = output;
      replies.set(sessionID, part.text);
    },

    async 'tool.execute.before'(call, { args }) {
      const answer = await send('tool.execute.before', { ...call, args });
      if (answer.reason !== undefined) {
        checkedErrors.set(call.callID, Promise.resolve(answer.reason));
        throw new Error(answer.reason);
      }
      if (!answer.args) return;
      // OpenCode goes on with this same object.
      for (const key of Object.keys(args)) Reflect.deleteProperty(args, key);
      Object.assign(args, answer.args);
    },

    async 'tool.execute.after'(call, result) {
      if (!result) return;
      const output = result.content ? { content: result.content } : result.output;
      const answer = await send('tool.execute.after', { ...call, output });
      if (typeof answer.output === 'string') replaceOutput(result, answer.output);
    },

    // No event follows a call that throws, so its error is checked on its way to the model.
    async 'experimental.chat.messages.transform'(_, { messages }) {
      for (const { state, callID, tool, sessionID } of messages.flatMap(({ parts }) => parts)) {
        if (state?.status !== 'error' || callID === undefined) continue;
        const { error, input: args } = state;
        const checked =
          checkedErrors.get(callID) ??
          send('tool.execute.after', { sessionID, callID, tool, args, error }).then(({ output }) =>
            typeof output === 'string' ? output : error,
          );
        state.error = await checked;
        checkedErrors.set(callID, checked);
        // For an interrupted command, OpenCode would send this in place of the error.
        if (state.metadata) delete state.metadata.output;
      }
      await checkRequest(messages);
    },
  };
}

/** What the user has defined under the same name stays. */
function addOffers(config: Config): void {
  const folder = path.join(HERMES.folder, 'offers');
  const file = path.join(folder, 'config.json');
  const offers = fs.existsSync(file) ? (JSON.parse(fs.readFileSync(file, 'utf8')) as Config) : {};
  config.command = { ...offers.command, ...config.command };
  config.agent = { ...offers.agent, ...config.agent };
  config.mcp = { hermes: { type: 'local', command: HERMES.relay }, ...config.mcp };
  config.skills = { ...config.skills, paths: [...(config.skills?.paths ?? []), folder] };
}

function replaceOutput(result: ToolOutput, text: string): void {
  if (result.content) result.content = [{ type: 'text', text }];
  else result.output = text;
  // OpenCode shows and stores these, and they may repeat the output.
  for (const key of ['output', 'preview'])
    if (result.metadata && key in result.metadata) result.metadata[key] = text;
}
