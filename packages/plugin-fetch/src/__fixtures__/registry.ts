import { createHash } from 'node:crypto';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';

const servers: http.Server[] = [];
afterEach(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

/** Serves packages to the sandbox's npm on loopback. Returns each one's lockfile entry, by `name@version`. */
export async function serveRegistry(box, packages) {
  const bodies = new Map();
  const server = http.createServer(({ url = '' }, response) => {
    const body = bodies.get(decodeURIComponent(url.slice(1)));
    response
      .writeHead(body ? 200 : 404)
      .end(Buffer.isBuffer(body) ? body : JSON.stringify(body ?? {}));
  });
  servers.push(server);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  Object.assign(box.env, { npm_config_registry: url, npm_config_update_notifier: 'false' });

  const locks = {};
  for (const { files = { 'index.js': '' }, ...json } of packages) {
    const id = `${json.name}@${json.version}`;
    const folder = `${box.base}/packages/${id}`;
    for (const [file, content] of Object.entries({
      ...files,
      'package.json': JSON.stringify(json),
    })) {
      box.put(`${folder}/package/${file}`, content);
    }
    box.sh('tar czf package.tgz package', folder);
    const tarball = fs.readFileSync(`${folder}/package.tgz`);
    const file = `${json.name}/-/${json.name}-${json.version}.tgz`;
    const integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`;
    const versions = {
      ...bodies.get(json.name)?.versions,
      [json.version]: { ...json, dist: { tarball: url + file, integrity } },
    };
    bodies
      .set(file, tarball)
      .set(json.name, { name: json.name, versions, 'dist-tags': { latest: json.version } });
    locks[id] = { ...json, resolved: url + file, integrity };
  }
  return locks;
}
