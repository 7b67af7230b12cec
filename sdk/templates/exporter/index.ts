import { defineExporter, definePlugin } from 'cryptfall/sdk';

/** Try it: cryptfall generate --mod . --format graphviz */
const graphviz = defineExporter({
  extension: 'dot',
  description: 'Rooms and links as a Graphviz graph.',
  export({ level }) {
    const rooms = level.rooms.map(({ type }, index) => `  ${index} [label="${type}"];\n`);
    const links = level.links.map(({ from, to, doors }) => {
      const barred = doors.some(({ style }) => style === 'locked' || style === 'secret');
      return `  ${from} -- ${to}${barred ? ' [style=dashed]' : ''};\n`;
    });
    return `graph floor${level.floor} {\n${rooms.join('')}${links.join('')}}\n`;
  },
});

export default definePlugin(({ hooks }) => {
  hooks.exporters.tap((exporters) => exporters.add('graphviz', graphviz));
});
