import { freezeClasses } from '../../kernel/freeze.ts';
import type { EnemyDocument } from '../kinds/schemas.gen.ts';
import type { Actor } from './ai.ts';
import type { Body } from './body.ts';
import type { Danger } from './state.ts';

/** A window on a body through which nothing can be changed. */
export class ActorView implements Actor {
  readonly #body: Body;

  constructor(body: Body) {
    this.#body = body;
  }

  get id(): number {
    return this.#body.state.id;
  }
  get type(): string {
    return this.#body.state.type;
  }
  get enemy(): EnemyDocument | undefined {
    return this.#body.enemy;
  }
  get isHero(): boolean {
    return this.#body.enemy === undefined;
  }
  get isBoss(): boolean {
    return this.#body.isBoss;
  }
  get x(): number {
    return this.#body.state.x;
  }
  get y(): number {
    return this.#body.state.y;
  }
  get hp(): number {
    return this.#body.state.hp;
  }
  get maxHp(): number {
    return this.#body.state.maxHp;
  }
  get radius(): number {
    return this.#body.document.radius;
  }
  get speed(): number {
    return this.#body.speed;
  }
  get damage(): number {
    return this.#body.damage;
  }
  get facing(): number {
    return this.#body.state.facing;
  }
  get state(): string {
    return this.#body.state.state;
  }
  get invulnerable(): boolean {
    return !this.#body.canBeHurt;
  }
  get guarded(): boolean {
    return this.#body.state.guarded;
  }
  get danger(): Danger | undefined {
    return this.#body.state.danger ?? undefined;
  }
}

freezeClasses(ActorView);
