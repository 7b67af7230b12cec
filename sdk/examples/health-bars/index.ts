import { definePlugin, defineWidget, type Widget } from 'cryptfall/sdk';

const WIDTH = 12;
const ABOVE_FEET = 18;
/** Shares of the whole bar a second. */
const DRAIN = 0.8;

const bars = (always: boolean): Widget =>
  defineWidget({
    layer: 'world',
    draw({ draw, run, time, state }) {
      // `state` is for looks alone: unlike the run's slot, it is not saved and cannot change a replay.
      const last = state(() => ({ time, trails: new Map<number, number>() }));
      const trails = new Map<number, number>();
      for (const { id, x, y, hp, maxHp, isBoss } of run.enemies) {
        if (isBoss || hp <= 0 || (hp === maxHp && !always)) continue;
        const left = hp / maxHp;
        const trail = Math.max(left, (last.trails.get(id) ?? 1) - DRAIN * (time - last.time));
        trails.set(id, trail);
        const bar = { x: Math.round(x) - WIDTH / 2, y: Math.round(y) - ABOVE_FEET, height: 1 };
        draw.rect({ x: bar.x - 1, y: bar.y - 1, width: WIDTH + 2, height: 3 }, { fill: '#0b0a12' });
        draw.rect({ ...bar, width: Math.ceil(WIDTH * trail) }, { fill: '#ffe68a' });
        draw.rect({ ...bar, width: Math.ceil(WIDTH * left) }, { fill: '#d23c3c' });
      }
      Object.assign(last, { time, trails });
    },
  });

export default definePlugin(({ hooks, settings }) => {
  hooks.hudWidgets.tap((widgets) => widgets.add('bars', bars(settings.always === true)));
});
