/** What one step of `cryptfall test` found. */
export interface Check {
  readonly name: string;
  /** A note is worth knowing, but fails nothing. */
  readonly result: 'ok' | 'note' | 'FAIL';
  readonly text: string;
}
