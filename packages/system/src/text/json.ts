import { errorMessage } from '@hermes/plugin-api';
import { IoError } from '../errors';
import { limitNesting } from './nesting';

/** Parses JSON. The error names `source`, and quotes none of the text, which may hold a key. */
export function parseJson(text: string, source: string): unknown {
  return limitNesting<unknown>(source, () => {
    try {
      return JSON.parse(text);
    } catch (error) {
      const [cause = ''] = errorMessage(error).split(/, (?:\.\.\.)?"/);
      throw new IoError('bad-json', `${source} is not valid JSON: ${cause}.`, 'Correct it.', {
        location: { file: source },
      });
    }
  });
}

/** Parses JSON, or returns `undefined` for anything else. */
export function tryParseJson(text: string | undefined): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
