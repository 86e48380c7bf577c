import { Sandbox } from '#testing/sandbox';

/** A sandbox in which github.com is an alias of a local folder, and git may use no other transport. */
export function withGitHost(files = {}) {
  const box = new Sandbox(files);
  const aliases = [
    'https://github.com/',
    'git@github.com:',
    'https://bot:made-up-word@github.com/',
  ];
  box.put(
    '../.gitconfig',
    `[init]\ndefaultBranch = main\n[uploadpack]\nallowFilter = true\n[url "file://${box.base}/github/"]\n${aliases.map((url) => `insteadOf = ${url}\n`).join('')}`,
  );
  box.env.GIT_ALLOW_PROTOCOL = 'file';

  /** Writes files into the repository `owner/name`, runs a script there, commits, and returns the commit. */
  function commit(name, contents, script = ':') {
    const folder = `${box.base}/github/${name}.git`;
    for (const [file, content] of Object.entries<string>(contents))
      box.put(`${folder}/${file}`, content);
    return box
      .sh(`git init -q; ${script}; git add -A; git commit -qm change; git rev-parse HEAD`, folder)
      .trim();
  }
  return { box, commit };
}

/** The files of the plugin `p`. */
export const pluginFiles = (version, folder = '') => ({
  [`${folder}plugin.yaml`]: `name: p\nversion: ${version}`,
  [`${folder}index.mjs`]: 'export default () => {};',
});
