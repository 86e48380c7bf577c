// Claude Code's permission rules, such as `Bash(git *)` or `Edit(*.ts)`.

const RULE = /^([\w-]+)(?:\(([^]*)\))?$/;

export function parseRule(text: string): { tool: string; pattern: string } | undefined {
  const [, tool, pattern = '*'] = RULE.exec(text.trim()) ?? [];
  return tool === undefined ? undefined : { tool, pattern: pattern.replace(/:\*$/, ' *') };
}

/** Whether a whole command fits a pattern. A last ` *` also stands for no arguments at all. */
export function fitsPattern(command: string, pattern: string): boolean {
  const line = pattern.endsWith(' *') ? `${command} ` : command;
  return hasInOrder(`\n${line}\n`, `\n${pattern}\n`.split('*'));
}

/** Whether the pieces between a pattern's stars occur in a text, in their order. */
export function hasInOrder(text: string, pieces: string[]): boolean {
  let position = 0;
  return pieces.every((piece) => {
    const index = text.indexOf(piece, position);
    position = index + piece.length;
    return index >= 0;
  });
}
