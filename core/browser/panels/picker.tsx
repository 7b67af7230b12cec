import type { VNode } from 'preact';
import type { Desk } from './desk.ts';

/** A place to drop files on, or to click for the browser's file dialog. */
export function Picker({ desk, accept, text }: { desk: Desk; accept: string; text: string }): VNode {
  const pick = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    desk.take([...(currentTarget.files ?? [])]);
    currentTarget.value = '';
  };
  return (
    <label class="picker">
      {text}
      <input type="file" multiple accept={accept} onChange={pick} />
    </label>
  );
}
