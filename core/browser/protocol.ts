/** The messages between a page and its worker. All of them are plain data. */
export type SettingValue = string | number | boolean;

/** What the player has chosen in the mod manager, by plugin id. */
export interface ModChoices {
  readonly enabled: Readonly<Record<string, boolean>>;
  readonly settings: Readonly<Record<string, Readonly<Record<string, SettingValue>>>>;
}
