/** Makes plain data read-only all the way down, so that one copy can be shown to every plugin. */
export function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  for (const key in value) deepFreeze(value[key]);
  return Object.freeze(value);
}

/** Stops plugins from replacing the methods of classes whose instances they share. */
export function freezeClasses(...classes: readonly { prototype: object }[]): void {
  for (const type of classes) Object.freeze(Object.freeze(type).prototype);
}
