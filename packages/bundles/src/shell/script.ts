// Puts values into a shell script as data. For a text, the script gets only a reference to a variable
// of the environment, so it is never parsed, even where its quoting has been misjudged.

/** What a placeholder stands for: any text, or code that is safe to write there as it is. */
type ScriptValue = { text: string } | { code: string };

/** Finds the placeholders of a script, and returns the value of each. */
export interface Placeholders {
  /** It must have no groups that capture. */
  pattern: RegExp;
  valueOf(placeholder: string, isQuoted: boolean): ScriptValue | undefined;
}

type Quoting = '"' | "'" | '(' | '`' | undefined;

const HERE_DOCUMENT = /(?<!<)(<<-?[ \t]*)(['"\\]?)(\w+)\b['"]?(.*\n)((?:.*\n)*?)(\t*\3$)/.source;
const SYNTAX = /\\[^]|\$\(|(?<=^|\s)#.*|['"`()]/.source;

export function fillScript(source: string, placeholders: Placeholders) {
  const env: Record<string, string> = {};
  const refer = (value: string) => {
    const name = `HERMES_VALUE_${Object.keys(env).length}`;
    env[name] = value;
    return `\${${name}}`;
  };

  function reference(placeholder: string, quoting: Quoting): string | undefined {
    const value = placeholders.valueOf(placeholder, quoting === '"' || quoting === "'");
    if (!value || 'code' in value) return value?.code;
    if (quoting === '"') return refer(value.text);
    if (quoting === "'") return `'"${refer(value.text)}"'`;
    return `"${refer(value.text)}"`;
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
        filled += reference(name, quoting) ?? name;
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

/** Writes a text as one word of a script. */
export function quote(text: string): string {
  return /^[\p{L}\p{N}_@%+:,./-][\p{L}\p{N}_@%+=:,./-]*$/u.test(text)
    ? text
    : `'${text.replaceAll("'", `'\\''`)}'`;
}
