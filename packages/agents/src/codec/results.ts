// A tool's result as the text that the model would see, and the way back for a changed text.
import { isRecord } from '@hermes/plugin-api';
import { joinTexts, splitTexts, valueAt } from '@hermes/system';
import type { HookEvent } from './events';

export interface ResultFormat {
  read(event: HookEvent): { result: string; isError: boolean };
  /** Returns the updated output. It holds no text of the original. */
  write(event: HookEvent, text: string): unknown;
}

const textOf = (value: unknown, skip?: string[]) => joinTexts(value ?? '', skip);

export const PLAIN_RESULTS: ResultFormat = {
  read: ({ toolResponse, error }) => ({
    result: error ?? textOf(toolResponse),
    isError: error !== undefined || valueAt(toolResponse, 'isError') === true,
  }),
  // Some agents take an empty replacement for none, and send the original.
  write: (_, text) => (text.trim() ? text : '(no output)'),
};

/** Claude Code sends the original if a replacement breaks the tool's schema, so these stay as they are. */
const CLAUDE_CODE_LABELS = [
  ...['filePath', 'mode', 'status', 'retrieval_status', 'task_type', 'service_tier', 'speed'],
  ...['agentId', 'backgroundTaskId', 'tool_use_id'],
];

export const CLAUDE_CODE_RESULTS: ResultFormat = {
  read: ({ toolResponse, error }) => ({
    result: error ?? textOf(toolResponse, CLAUDE_CODE_LABELS),
    isError: error !== undefined,
  }),
  write({ toolResponse = '' }, text) {
    // With no output, a command has no field to take the text.
    if (isRecord(toolResponse) && toolResponse.stdout === '' && !toolResponse.stderr)
      return { ...toolResponse, stdout: text };
    return splitTexts(toolResponse, text, CLAUDE_CODE_LABELS);
  },
};

export const GEMINI_RESULTS: ResultFormat = {
  ...PLAIN_RESULTS,
  read({ toolResponse }) {
    const texts = ['llmContent', 'error.message'].map((path) => valueAt(toolResponse, path));
    const [content = '', error = ''] = texts.map((text) => textOf(text, ['mimeType', 'data']));
    const result = content.includes(error) ? content : `${content}\n${error}`.trim();
    return { result, isError: error !== '' };
  },
};

export const COPILOT_RESULTS: ResultFormat = {
  read: ({ toolResponse, error }) => ({
    result: error ?? textOf(valueAt(toolResponse, 'textResultForLlm')),
    isError: error !== undefined || valueAt(toolResponse, 'resultType') === 'failure',
  }),
  write: (event, text) => ({
    resultType: 'success',
    textResultForLlm: PLAIN_RESULTS.write(event, text),
  }),
};
