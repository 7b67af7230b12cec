import { definePlugin, type RunView, SCREEN } from 'cryptfall/sdk';

/** What a mod remembers belongs in its slot of the run, which is saved and replayed with the rest. */
const streakOf = (run: RunView): { kills: number } => run.slot(() => ({ kills: 0 }));

export default definePlugin(({ hooks, settings }) => {
  hooks.enemyKilled.tap((_, run) => {
    streakOf(run).kills++;
  });

  hooks.hurt.tap(({ target }, run) => {
    if (target.isHero) streakOf(run).kills = 0;
  });

  hooks.hudWidgets.tap((widgets) => {
    widgets.add('streak', {
      draw({ draw, run, t }) {
        const { kills } = streakOf(run);
        if (kills < Number(settings.shownFrom)) return;
        const style = { align: 'right', color: '#ffb545' } as const;
        draw.text(t('Streak {kills}', { kills }), SCREEN.width - 6, SCREEN.height - 14, style);
      },
    });
  });
});
