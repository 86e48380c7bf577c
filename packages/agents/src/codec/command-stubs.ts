// Most agents run no code for a command. There a command is a prompt with a mark, which a hook finds.
import type { HookEvent } from './events';

const [START, END] = ['<hermes-command>', '</hermes-command>'];

/** What the model reads if it sees the stub. A hook that ran a command with a prompt adds that prompt. */
export const STUB_TEXT =
  "The user typed a command of Hermes. If a hook has added that command's instructions, follow them. Otherwise do nothing, and say only that the command did not run.";

/** The prompt of a stub. `args` is the agent's placeholder for what follows the command's name. */
export function markedStub(name: string, args: string): string {
  return `${START}/${name} ${args}${END}\n${STUB_TEXT}`;
}

const COPILOT_OPENING = 'The user explicitly invoked the "/hermes:';

/** Copilot CLI wraps a stub in text of its own, and puts the arguments after it. Under `-p` it expands none. */
export function unwrapCopilotStub(event: HookEvent): HookEvent {
  const { prompt = '' } = event;
  if (prompt.startsWith('/hermes:')) return { ...event, prompt: prompt.replace('hermes:', '') };
  const ending = `${END}\n${STUB_TEXT}`;
  const [start, end] = [prompt.indexOf(START), prompt.indexOf(ending)];
  if (!prompt.startsWith(COPILOT_OPENING) || start < 0 || end < start) return event;
  const rest = prompt.slice(end + ending.length);
  const args = /^\s*ARGUMENTS: (.*)\n<\/skill-context>/s.exec(rest)?.[1] ?? '';
  return { ...event, prompt: (prompt.slice(start + START.length, end) + args).trim() };
}

/** Turns the prompt of a stub back into the line that was typed. A mark inside other text is no command. */
export function unmarkStub(event: HookEvent): HookEvent {
  const prompt = event.prompt?.trim();
  const ending = `${END}\n${STUB_TEXT}`;
  if (!prompt?.startsWith(START) || !prompt.endsWith(ending)) return event;
  return { ...event, prompt: prompt.slice(START.length, -ending.length).trim() };
}
