import { stripVTControlCharacters } from 'node:util';
import { renderTable } from './table';

const ROWS = [
  { cells: ['配置', 'Removes the throw-away files of agents', 'user'] },
  { cells: ['b', '', 'bundled'], note: 'It cannot load.' },
];

function linesAt(columns) {
  const { isTTY, columns: before } = process.stdout;
  Object.assign(process.stdout, { isTTY: true, columns });
  const table = renderTable(['Name', 'About', 'Source'], ROWS, 1);
  Object.assign(process.stdout, { isTTY, columns: before });
  return stripVTControlCharacters(table).split('\n');
}

test('the flexible column is cut to fit, and the others stay aligned', () => {
  expect(linesAt(40)).toEqual([
    'Name  About                      Source',
    '配置  Removes the throw-away…    user',
    'b                                bundled',
    '  ! It cannot load.',
  ]);
});

test('on a narrow terminal it goes below its row', () => {
  expect(linesAt(30)).toEqual([
    'Name  Source',
    '配置  user',
    '  Removes the throw-away files',
    '  of agents',
    'b     bundled',
    '  ! It cannot load.',
  ]);
});
