import { Sandbox } from '#testing/sandbox';
import { remove, update } from './__fixtures__/install';

const digest = 'ae8045c6313f1706e65b7cd20f560311864ea0baa5129599550b3ab9008aa0fb';
const files = {
  'index.mjs': '81f6c67ffef619052fa618f3720688d7862a5dfe5aefb8b6238964b7be35ba3b',
  'lib/a.txt': '41614c7bda83d8148917f2a3659b7dda41a12c1c5a401ed1154469a8d00445d4',
  link: '2097286c0e97eeadb35e90751be99c5773d4a0d4e3d01833d838d7c6c3588070',
  'plugin.yaml': 'acd6567265f6e9213d413fec533aa28bfab27dc506747a635258d6dadb734e2b',
};

// The digests are literals, so that a change to how they are computed fails here.
describe.each([
  ['without a list of files', { digest, originDigest: digest }],
  ['with a list of files', { digest, files }],
])('a stored receipt %s', (_, fields) => {
  function installed() {
    const box = new Sandbox({
      'plugins/p/plugin.yaml': 'name: p\nversion: 1',
      'plugins/p/index.mjs': 'export default () => {};',
      'plugins/p/lib/a.txt': 'a',
    });
    const origin = `${box.cwd}/p`;
    box.sh(`ln -s lib/a.txt plugins/p/link; cp -RP plugins/p ${origin}`);
    box.put('plugins/p/.hermes-install.json', JSON.stringify({ version: 1, origin, ...fields }));
    return { box, origin };
  }

  test('shows that an unchanged plugin can be deleted', async () => {
    const { box } = installed();
    expect(await remove(box)).toBeUndefined();
    expect(box.surviving(['plugins/p', 'plugins/.removed'])).toEqual([]);
  });

  test('shows that a plugin whose origin has changed must be kept', async () => {
    const { box, origin } = installed();
    box.put(`${origin}/lib/a.txt`, 'b');
    expect(box.read(`${await remove(box)}/lib/a.txt`)).toBe('a');
  });

  test('names the origin of an update', async () => {
    const { box, origin } = installed();
    box.put(`${origin}/plugin.yaml`, 'name: p\nversion: 2');
    expect(await update(box)).toMatchObject({ version: '2', keptAt: undefined });
  });
});
