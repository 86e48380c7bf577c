// Names and descriptions come from other people, and must not be able to control the terminal.
import { printable } from '@hermes/plugin-api';

/** Makes untrusted text one printable line. */
export function oneLine(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return printable(text.replace(/\s+/g, (spaces) => (spaces.includes('\n') ? ' ' : spaces)));
}

/** Escapes every control character except line ends, tabs and, if asked, colour codes. */
export function escapeControls(text: string, keepColors: boolean): string {
  if (/^[ -~\n]*$/.test(text)) return text;
  // eslint-disable-next-line no-control-regex -- colour codes start with ESC
  const allowed = keepColors ? /(\r?\n|\t|\x1b\[\d{1,2}m)/ : /(\r?\n|\t)/;
  return text
    .split(allowed)
    .map((part, index) => (index % 2 === 1 ? part : printable(part)))
    .join('');
}

/** Indented JSON, with escapes for the control characters that `JSON.stringify` leaves as they are. */
export function formatJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(/[^\n -~]/g, (character) =>
    printable(character) === character
      ? character
      : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
