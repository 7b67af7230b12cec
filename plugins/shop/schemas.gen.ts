// Made from the schema files in this folder. Edit those instead.

import type { Entry } from 'cryptfall/sdk';

/** A shopkeeper and the size of the stock. Each shop room gets one of these. */
export interface ShopDocument extends Entry {
  /** How often it is the one. */
  readonly weight: number;
  readonly keeper: string;
  /** Said when the hero first comes in. */
  readonly greeting?: string;
  /** How many different `ware` documents are on sale. */
  readonly pickups: number;
  /** How many boons are on sale. */
  readonly boons: number;
  /** By rarity. */
  readonly boonPrices: {
    readonly common: number;
    readonly rare: number;
    readonly epic: number;
  };
  /** The share added to prices for each floor below floor 1. The hero's `discount` stat takes a share off. */
  readonly markup: number;
  /** Pixels between wares. */
  readonly spacing: number;
  readonly buyEffect?: string;
  readonly refuseEffect?: string;
}

/** A pickup that shops may stock. */
export interface WareDocument extends Entry {
  readonly name: string;
  /** What it does, in a line. */
  readonly text: string;
  readonly pickup: string;
  /** Gold on floor 1. */
  readonly price: number;
}

type OwnShopDocument = ShopDocument;

type OwnWareDocument = WareDocument;

declare module 'cryptfall/sdk' {
  interface ShopDocument extends OwnShopDocument {}
  interface WareDocument extends OwnWareDocument {}
  interface Kinds {
    shop: ShopDocument;
    ware: WareDocument;
  }
}
