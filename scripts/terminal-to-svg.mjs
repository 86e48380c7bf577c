// Draws what a terminal shows after some output. xterm.js reads the escape sequences.
import xterm from '@xterm/headless';

const CELL = { width: 8.4, height: 19 };
const MARGIN = 20;
const [BACKGROUND, FOREGROUND] = ['#14181f', '#dde3ea'];
const PALETTE = { 1: '#ff7b72', 2: '#56d364', 3: '#e3b341', 6: '#56c8dc' };
/** Fonts differ in how they draw these, so they become rectangles of this opacity. */
const BLOCKS = { '█': 1, '░': 0.12 };

const escape = (text) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
const xOf = (column) => (MARGIN + column * CELL.width).toFixed(1);

/** A line's cells, joined into runs of one look. */
function runsOf(line) {
  const runs = [];
  for (let column = 0; column < line.translateToString(true).length; column++) {
    const cell = line.getCell(column);
    const text = cell.getChars() || ' ';
    const look = [
      `fill="${PALETTE[cell.getFgColor()] ?? FOREGROUND}"`,
      cell.isBold() && 'font-weight="bold"',
      (text in BLOCKS || cell.isDim()) && `opacity="${BLOCKS[text] ?? 0.6}"`,
    ]
      .filter(Boolean)
      .join(' ');
    if (runs.at(-1)?.look === look) runs.at(-1).text += text;
    else runs.push({ column, look, text });
  }
  return runs;
}

function draw({ column, look, text }, row) {
  const shown = text.trim();
  if (shown === '') return [];
  const x = xOf(column + text.indexOf(shown));
  const top = MARGIN + row * CELL.height;
  const width = (shown.length * CELL.width).toFixed(1);
  return shown[0] in BLOCKS
    ? `<rect x="${x}" y="${top + 3}" width="${width}" height="${CELL.height - 6}" ${look}/>`
    : `<text x="${x}" y="${top + 14}" textLength="${width}" ${look}>${escape(shown)}</text>`;
}

export async function terminalToSvg(output, columns) {
  const terminal = new xterm.Terminal({
    cols: columns,
    rows: 200,
    convertEol: true,
    allowProposedApi: true,
  });
  await new Promise((resolve) => terminal.write(output, resolve));
  const screen = terminal.buffer.active;
  const rows = Array.from({ length: screen.cursorY }, (_, row) => runsOf(screen.getLine(row)));
  const width = Math.ceil(2 * MARGIN + columns * CELL.width);
  const height = 2 * MARGIN + rows.length * CELL.height;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" xml:space="preserve" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="14">`,
    `<rect width="${width}" height="${height}" rx="8" fill="${BACKGROUND}"/>`,
    ...rows.flatMap((runs, row) => runs.flatMap((run) => draw(run, row))),
    '</svg>\n',
  ].join('\n');
}
