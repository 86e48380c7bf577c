// The ways in which a host may hold a conversation. Each takes a driver's `request`, which answers one
// message or one list of approvals, and keeps all that the framework needs in the plain object `chat`.
import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Sends a message, and then the person's answers until there is a reply. */
function sender(person, request) {
  return async (content) => {
    let { text, questions } = await request({ content });
    while (questions)
      ({ text, questions } = await request({ answers: questions.map(person.approves) }));
    return text;
  };
}

export const oneSession = (request) => async (host) => {
  const session = await host.plugins.startSession(host.sessionOptions);
  const chat = {};
  return {
    send: sender(host.person, (input) => request({ ...host, session }, chat, input)),
    end: () => session.end(),
  };
};

export const sessionPerRequest = (request) => (host) => {
  const options = { ...host.sessionOptions, sessionId: crypto.randomUUID() };
  const chat = {};
  const inSession = async (work) => {
    const session = await host.plugins.startSession({ ...options });
    options.resumed = true;
    return work(session).finally(() => session.release());
  };
  return {
    send: sender(host.person, (input) =>
      inSession((session) => request({ ...host, session }, chat, input)),
    ),
    end: () => inSession((session) => session.end()),
  };
};

/** The other process gets the model's script and the chat, and sends back what became of them. */
export const processPerRequest = (driver, style) => (host) => {
  const { model, person, events, place } = host;
  const sessionOptions = { ...host.sessionOptions, sessionId: crypto.randomUUID() };
  let chat = {};
  let isEnded = false;
  async function request(input) {
    const child = fork(new URL('one-request.mjs', import.meta.url), { serialization: 'advanced' });
    const exited = once(child, 'exit');
    const { steps, requests } = model;
    child.send({ driver, style, place, sessionOptions, chat, input, script: { steps, requests } });
    const died = exited.then(([code]) => Promise.reject(new Error(`It exited with ${code}.`)));
    const [answer] = await Promise.race([once(child, 'message'), died]);
    await exited;
    ({ chat } = answer);
    sessionOptions.resumed = true;
    Object.assign(model, answer.script);
    events.push(...answer.events);
    person.see(answer.seen);
    if (answer.error) throw new Error(answer.error);
    return answer.result;
  }
  return {
    send: sender(person, request),
    async end() {
      if (!isEnded) await request({ isEnd: (isEnded = true) });
    },
  };
};
