/**
 * A request that cannot be met, such as an impossible generator option. It is the user's to mend, so it
 * is shown as its message alone: no stack, and no blame on the plugin that threw it.
 */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}
