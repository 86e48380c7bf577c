// Puts values into a shell script as data. The script gets only a reference to a variable of the
// environment, so no value is ever parsed, even where its quoting has been misjudged.

/** What a placeholder stands for. */
interface ScriptValue {
  /** Its value between quotes. */
  text: string;
  /** Its value outside quotes, if that is not one word. */
  words?: readonly string[];
}

/** Finds the placeholders of a script, and returns the value of each. */
export interface Placeholders {
  /** It must have no groups that capture. */
  pattern: RegExp;
  /** `isCommand` is set where the script would take the value for the program to run. */
  valueOf(placeholder: string, isCommand?: boolean): ScriptValue | undefined;
}

type Quoting = '"' | "'" | '(' | '`' | undefined;

const HERE_DOCUMENT = /(?<!<)(<<-?[ \t]*)(['"\\]?)(\w+)['"]?(.*\n)((?:.*\n)*?)(\t*\3$)/.source;
const SYNTAX = /\\[^]|\$\(|(?<=^|\s)#.*|['"`()]/.source;
const BEFORE_COMMAND =
  /(?:^|[;&|`]|(?<!=)\(|(?<!\\)\n)\s*(?:(?:if|then|else|while|do|eval|exec|sudo|env|\w*sh\s+-\w*c)\s+)*$/;

export function fillScript(source: string, placeholders: Placeholders) {
  const env: Record<string, string> = {};
  const refer = (value: string) => {
    const name = `HERMES_VALUE_${Object.keys(env).length}`;
    env[name] = value;
    return `\${${name}}`;
  };

  function reference(placeholder: string, quoting: Quoting, isCommand = false): string | undefined {
    const value = placeholders.valueOf(placeholder, isCommand);
    if (!value) return undefined;
    if (quoting === '"') return refer(value.text);
    if (quoting === "'") return `'"${refer(value.text)}"'`;
    return (value.words ?? [value.text]).map((word) => `"${refer(word)}"`).join(' ');
  }

  /** A quoted here-document expands nothing, so it loses its quotes and its text is escaped. */
  function fillDocument(body: string, isQuoted: boolean): string {
    const tokens = new RegExp(`${placeholders.pattern.source}|[\\\\$\`]`, 'g');
    return body.replace(tokens, (token) => {
      const filled = token.length > 1 ? reference(token, '"') : undefined;
      return filled ?? (isQuoted ? token.replace(/[\\$`]/g, '\\$&') : token);
    });
  }

  function fill(text: string): string {
    const tokens = new RegExp(`${HERE_DOCUMENT}|(${placeholders.pattern.source})|${SYNTAX}`, 'gm');
    const open: Quoting[] = [];
    let [filled, position] = ['', 0];
    for (let match; (match = tokens.exec(text)); position = tokens.lastIndex) {
      const [token, operator, quote, word = '', restOfLine = '', body = '', end = '', name] = match;
      const quoting = open.at(-1);
      filled += text.slice(position, match.index);
      if (name !== undefined) {
        filled += reference(name, quoting, startsCommand(filled, quoting)) ?? name;
      } else if (isPlainText(token, quoting)) {
        filled += token.charAt(0);
        tokens.lastIndex = match.index + 1;
      } else if (operator !== undefined) {
        filled += operator + word + fill(restOfLine) + fillDocument(body, quote !== '') + end;
      } else {
        filled += token;
        followQuoting(open, token);
      }
    }
    return filled + text.slice(position);
  }

  return { script: fill(source), env };
}

function startsCommand(before: string, quoting: Quoting): boolean {
  const isQuoted = quoting === '"' || quoting === "'";
  if (isQuoted && !before.endsWith(quoting)) return false;
  const isInTest = before.lastIndexOf('[[') > before.lastIndexOf(']]');
  return !isInTest && BEFORE_COMMAND.test(isQuoted ? before.slice(0, -1) : before);
}

function isPlainText(token: string, quoting: Quoting): boolean {
  if (quoting === "'") return token !== "'";
  return quoting === '"' && /^[<#'()]/.test(token);
}

function followQuoting(open: Quoting[], token: string): void {
  const closes = token === ')' ? '(' : token;
  if (token === '(' || token === '$(') open.push('(');
  else if (closes === open.at(-1)) open.pop();
  else if (token === '"' || token === "'" || token === '`') open.push(token);
}
