import { OpenFolders } from './open-folders';

test('the 20 folders that were released last keep their servers', () => {
  const folders = new OpenFolders();
  const request = (name) => {
    folders.open(name, `/${name}`);
    return folders.release(name, `/${name}`);
  };
  expect(Array.from({ length: 20 }, (_, at) => request(at)).flat()).toEqual([]);
  expect([request(0), request(20)]).toEqual([[], ['/1']]);

  folders.open('other', '/other');
  expect(folders.end(20, '/20')).toContain('/20');
});
