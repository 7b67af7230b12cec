import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Desk, Question } from './desk.ts';
import { Files } from './files.tsx';
import { Mods } from './mods.tsx';
import './panels.css';

const TITLES = { mods: 'Mods', files: 'Saves and replays' };

export function Overlay({ desk }: { desk: Desk }): VNode {
  const { panel, question, notices } = desk;
  const close = (): void => desk.open(undefined);
  return (
    <>
      {panel && (
        <Sheet key={panel} title={TITLES[panel]} active={!question} onEscape={close}>
          {panel === 'mods' ? <Mods desk={desk} /> : <Files desk={desk} />}
          <footer>
            <button type="button" onClick={close}>
              Done
            </button>
          </footer>
        </Sheet>
      )}
      {question && <Asking key={question.title} question={question} />}
      <div class="cryptfall-notices">
        {notices.shown.map((notice) => (
          // The game keeps the keyboard when a notice is clicked.
          <div
            key={notice.text}
            role="alert"
            class={notice.trouble ? 'trouble' : ''}
            onMouseDown={(event) => event.preventDefault()}
          >
            <p>{notice.text}</p>
            {notice.panel && (
              <button type="button" onClick={() => desk.open(notice.panel)}>
                {TITLES[notice.panel]}
              </button>
            )}
            <button type="button" aria-label="Dismiss" onClick={() => notices.dismiss(notice)}>
              x
            </button>
          </div>
        ))}
      </div>
    </>
  );
}

function Asking({ question: { title, lines, answers, answer } }: { question: Question }): VNode {
  return (
    <Sheet title={title} active small onEscape={() => answer(answers.length - 1)}>
      <main>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </main>
      <footer>
        {answers.map((text, index) => (
          <button key={text} type="button" onClick={() => answer(index)}>
            {text}
          </button>
        ))}
      </footer>
    </Sheet>
  );
}

interface SheetProps {
  readonly title: string;
  /** It has the keyboard. */
  readonly active: boolean;
  readonly small?: boolean;
  readonly children: ComponentChildren;
  onEscape(): void;
}

function Sheet({ title, active, small, children, onEscape }: SheetProps): VNode {
  const veil = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (active) veil.current?.focus();
  }, [active]);
  return (
    <div
      ref={veil}
      class="cryptfall-veil"
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      inert={!active}
      onKeyDown={({ code }) => code === 'Escape' && onEscape()}
    >
      <section class={small ? 'small' : ''}>
        <h1>{title}</h1>
        {children}
      </section>
    </div>
  );
}
