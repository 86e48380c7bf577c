// A process that lives for one request. hosts.mjs starts it.
import { once } from 'node:events';
import { createHost, ScriptedModel } from './world.mjs';

const [{ driver, style, place, sessionOptions, chat, input, script }] = await once(
  process,
  'message',
);
const { plugins, tools, events } = await createHost(place);
const model = Object.assign(new ScriptedModel(), script);
const answer = { chat, events, seen: '' };
const person = { see: (text) => (answer.seen += text) };

const session = await plugins.startSession(sessionOptions);
try {
  if (input.isEnd) await session.end();
  else {
    const { requests } = await import(`./drivers/${driver}.mjs`);
    answer.result = await requests[style]({ plugins, session, model, tools, person }, chat, input);
  }
} catch (error) {
  answer.error = error.message;
}
await session.release();
await plugins.close();
const { steps, requests } = model;
process.send({ ...answer, script: { steps, requests } }, () => process.disconnect());
