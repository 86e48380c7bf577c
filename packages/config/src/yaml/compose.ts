import { formatNumber, MAX_NESTING } from '@hermes/system';
import YAML, { type CST, type Document } from 'yaml';
import { pyYamlTags } from './scalars';

const MAX_TOKENS = 500_000;

export const TOO_DEEP = `this is nested past the limit of ${MAX_NESTING} levels`;

type Fail = (offset: number, cause: string, nextStep?: string) => never;

/** Does what `YAML.parseDocument` does, but stops as soon as the text passes a limit. */
export function composeDocument(text: string, fail: Fail, maxTokens = MAX_TOKENS): Document.Parsed {
  function* parse(): Generator<CST.Token> {
    const parser = new YAML.Parser();
    let tokens = 0;
    for (const token of new YAML.Lexer().lex(text)) {
      yield* parser.next(token);
      // The stack also holds the document and the current scalar.
      if (parser.stack.length > MAX_NESTING + 2) fail(parser.offset, TOO_DEEP, 'Flatten it.');
      if (++tokens > maxTokens) {
        const cause = `the file passes the limit of ${formatNumber(maxTokens)} tokens here`;
        fail(parser.offset, cause, 'Shorten it.');
      }
    }
    yield* parser.end();
  }

  const composer = new YAML.Composer({
    version: '1.1',
    customTags: pyYamlTags,
    merge: false,
    uniqueKeys: false,
    keepSourceTokens: true,
  });
  const [document, second] = composer.compose(parse(), true, text.length);
  if (!document) return fail(0, 'this is not YAML');
  if (second && document.errors.length === 0)
    fail(second.range[0], 'a second document starts here');
  return document;
}
