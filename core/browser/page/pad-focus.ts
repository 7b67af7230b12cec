const STEPS: Readonly<Record<string, number>> = { Pad12: -1, Pad14: -1, Pad13: 1, Pad15: 1 };

/** Lets a gamepad work the panel that has the focus: the D-pad moves, A clicks and B goes back. */
export function steerPanel(button: string): void {
  const focused = document.activeElement as HTMLElement | null;
  const panel = focused?.closest('.cryptfall-veil');
  if (!focused || !panel) return;
  if (button === 'Pad0') focused.click();
  else if (button === 'Pad1') panel.dispatchEvent(new KeyboardEvent('keydown', { code: 'Escape' }));
  else if (button in STEPS) {
    const controls = [...panel.querySelectorAll<HTMLElement>('button, input[type=checkbox]')];
    const from = controls.indexOf(focused);
    const to = from < 0 ? Math.min(0, STEPS[button]) : (from + STEPS[button]) % controls.length;
    controls.at(to)?.focus();
  }
}
