import { isRecord, type ModelMessage } from '@hermes/plugin-api';
import { joinTexts, resultText } from '@hermes/system';

type Part = Record<string, unknown>;

/** A message as the Python Hermes keeps it, which is as OpenAI's Chat Completions API has it. */
export interface HermesMessage {
  role: string;
  content: string;
  tool_calls?: ReturnType<typeof toolCall>[];
  tool_call_id?: unknown;
}

const CALL = /^(tool[-_]?(call|use)|function_call)$/i;
const RESULT = /^(tool[-_]?result|function_call_(result|output))$/i;

const idOf = (part: Part) => part.toolCallId ?? part.callId ?? part.tool_use_id ?? part.id ?? '';

function toolCall(id: unknown, name: unknown, args: unknown) {
  return { id, type: 'function', function: { name, arguments: resultText(args ?? {}) } };
}

/** One call of a tool and its result. */
export function toolMessages(
  id: string,
  name: string,
  args: object,
  result: string,
): HermesMessage[] {
  return [
    { role: 'assistant', content: '', tool_calls: [toolCall(id, name, args)] },
    { role: 'tool', content: result, tool_call_id: id },
  ];
}

/** Translates the messages of any framework. Images and reasoning are left out. */
export function toHermesMessages(messages: readonly ModelMessage[]): HermesMessage[] {
  return messages.flatMap(({ role: given, content }) => {
    const role = RESULT.test(given) ? 'tool' : given;
    if (typeof content === 'string') return [{ role, content }];
    const parts = [content].flat().filter(isRecord);
    const ofType = (type: RegExp) => parts.filter((part) => type.test(String(part.type)));
    const results = ofType(RESULT).map((part) => ({
      role: 'tool',
      content: joinTexts(part.output ?? part.result ?? part.content),
      tool_call_id: idOf(part),
    }));
    const calls = ofType(CALL).map((part) =>
      toolCall(idOf(part), part.toolName ?? part.name, part.input ?? part.args ?? part.arguments),
    );
    const text = joinTexts(ofType(/text$/).map((part) => part.text));
    const own = { role, content: text, ...(calls.length > 0 && { tool_calls: calls }) };
    return results.length > 0 && text === '' ? results : [...results, own];
  });
}
