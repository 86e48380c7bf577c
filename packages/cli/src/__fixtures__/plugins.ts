import { Sandbox } from '#testing/sandbox';

/** A plugin whose command returns the value of an expression. */
export const saying = (name, text = `'${name}'`) =>
  `export default (ctx) => { ctx.registerCommand({ name: '${name}', description: '', handler: ({ argv }) => ${text} }); }`;

/** A home with the plugin alpha, whose command is /greet. */
export function boxWith(config = '') {
  const box = new Sandbox({ 'config.yaml': config });
  box.plugin(
    'plugins/alpha',
    saying('greet', 'argv.join("|")'),
    'version: 1.10\ndescription: "Says\\nhello"\nprovides_commands: [greet]',
  );
  return box;
}
