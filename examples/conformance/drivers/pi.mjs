// pi brings its own bash, read and write.
import {
  fauxAssistantMessage,
  fauxProvider,
  fauxToolCall,
  getCurrentTools,
} from '@earendil-works/pi-ai';
import {
  createAgentSession,
  DefaultResourceLoader,
  getAgentDir,
  ModelRuntime,
  SessionManager,
} from '@earendil-works/pi-coding-agent';
import { pluginExtension } from '@hermes/plugin-discovery/pi';

/** `before` and `after` are other extensions, which pi loads on either side of ours. */
export async function startPi({
  plugins,
  sessionOptions: { cwd, user },
  model,
  person,
  before = [],
  after = [],
}) {
  const faux = fauxProvider({ models: [{ id: 'scripted' }] });
  const step = ({ messages }, { signal }) => {
    signal.throwIfAborted();
    const { text, calls = [] } = model.respond(
      messages.map(({ role, content }) => ({ role, content })),
      getCurrentTools(messages),
    );
    const toolCalls = calls.map(({ id, name, args }) => fauxToolCall(name, args, { id }));
    return fauxAssistantMessage(text ?? toolCalls, { stopReason: text ? 'stop' : 'toolUse' });
  };
  faux.setResponses(Array(30).fill(step));
  const modelRuntime = await ModelRuntime.create();
  modelRuntime.registerNativeProvider(faux.provider);
  const resourceLoader = new DefaultResourceLoader({
    cwd,
    agentDir: getAgentDir(),
    extensionFactories: [...before, pluginExtension(plugins, { user }), ...after],
  });
  await resourceLoader.reload();
  const { session } = await createAgentSession({
    cwd,
    resourceLoader,
    modelRuntime,
    model: faux.getModel(),
    sessionManager: SessionManager.inMemory(cwd),
  });

  let notice;
  await session.bindExtensions({
    mode: 'rpc',
    uiContext: {
      confirm: (_title, message) => Promise.resolve(person.approves(message)),
      notify: (text, level) => (notice = { text, level }),
    },
    onError: ({ error }) => console.error(error),
  });
  session.subscribe((event) => person.see(JSON.stringify(event)));
  return {
    async send(text) {
      notice = undefined;
      const { length } = session.messages;
      await session.prompt(text);
      // A command's prompt starts a run of its own.
      while (!notice && session.messages.length === length) await new Promise(setImmediate);
      await session.waitForIdle();
      const { errorMessage } = session.messages.at(-1) ?? {};
      if (notice?.level === 'error' || errorMessage) throw new Error(notice?.text ?? errorMessage);
      return notice?.text ?? session.getLastAssistantText();
    },
    async end() {
      await session.extensionRunner.emit({ type: 'session_shutdown', reason: 'quit' });
      session.dispose();
    },
  };
}

export default { session: startPi };
