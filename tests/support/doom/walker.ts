import { Demo } from './demo.ts';

const UNIT = 65536;
const FRICTION = 0xe800;
const STOP_SPEED = 0x1000;
const TOP_SPEED = 12;
const DROP_SPEED = 3;
const RUN = 50;

const times = (a, b) => Math.floor((a * b) / UNIT);
/** Doom's table, for an angle in 256ths of a circle. It was worked out in single precision. */
const sine = (angle) =>
  Math.trunc(UNIT * Math.sin(Math.fround((((angle & 255) * 32 + 0.5) * Math.PI) / 4096)));

/** Records a demo, and follows the player with Doom's own fixed-point physics. It knows nothing of walls. */
export class Walker {
  readonly demo: Demo;
  #x: number;
  #y: number;
  #z: number;
  #floor: number;
  #angle: number;
  #speedX = 0;
  #speedY = 0;
  #fall = 0;

  constructor(
    readonly ground,
    start,
    map: number,
  ) {
    this.demo = new Demo({ map });
    this.#x = start.x * UNIT;
    this.#y = start.y * UNIT;
    this.#z = this.#floor = ground.floorAt(start.x, start.y);
    this.#angle = Math.trunc(start.angle / 45) * 32;
  }

  get at() {
    return { x: this.#x / UNIT, y: this.#y / UNIT };
  }

  /** Goes straight there and stops. It slows early, because a player who drops off a step cannot brake. */
  walkTo(goal) {
    const deadline = this.demo.tics + 5000;
    const goalFloor = this.ground.floorAt(goal.x, goal.y);
    while (this.demo.tics < deadline) {
      const [dx, dy] = [goal.x - this.at.x, goal.y - this.at.y];
      const left = Math.hypot(dx, dy);
      if (left < 0.6 && Math.hypot(this.#speedX, this.#speedY) < UNIT / 8) return;
      const limit = this.#z > goalFloor ? DROP_SPEED : TOP_SPEED;
      const pace = left < 0.6 ? 0 : Math.min(limit, left / 8 + 0.1) / left;
      const turn = left < 24 ? 0 : Math.max(-8, Math.min(8, this.#turnToward(goal)));
      const facing = ((this.#angle + turn) * Math.PI) / 128;
      const pushX = (dx * pace - this.#speedX / UNIT) * 32;
      const pushY = (dy * pace - this.#speedY / UNIT) * 32;
      const scale = Math.min(1, RUN / Math.hypot(pushX, pushY));
      const forward = Math.round(scale * (pushX * Math.cos(facing) + pushY * Math.sin(facing)));
      const side = Math.round(scale * (pushX * Math.sin(facing) - pushY * Math.cos(facing)));
      this.#tic({ forward, side, turn });
    }
    throw new Error(`the walker cannot settle at (${goal.x}, ${goal.y})`);
  }

  use(point) {
    this.#tic({ turn: this.#turnToward(point) });
    this.#tic({ use: true });
  }

  waitUntil(tic: number) {
    while (this.demo.tics < tic) this.#tic({});
  }

  spin() {
    for (let tic = 0; tic < 16; tic++) this.#tic({ turn: 16 });
  }

  #turnToward({ x, y }) {
    const wanted = Math.round((Math.atan2(y - this.at.y, x - this.at.x) * 128) / Math.PI);
    return ((wanted - this.#angle + 128) & 255) - 128;
  }

  #tic({ forward = 0, side = 0, turn = 0, use = false }) {
    this.demo.add({ forward, side, turn, use });
    this.#angle = (this.#angle + turn) & 255;
    if (this.#z <= this.#floor) {
      this.#thrust(this.#angle, forward);
      this.#thrust(this.#angle - 64, side);
    }
    this.#x += this.#speedX;
    this.#y += this.#speedY;
    this.#floor = this.ground.floorAt(this.at.x, this.at.y);
    if (this.#z <= this.#floor) {
      const stops =
        !forward && !side && Math.max(Math.abs(this.#speedX), Math.abs(this.#speedY)) < STOP_SPEED;
      this.#speedX = stops ? 0 : times(this.#speedX, FRICTION);
      this.#speedY = stops ? 0 : times(this.#speedY, FRICTION);
    }
    this.#z = Math.max(this.#floor, this.#z - this.#fall);
    this.#fall = this.#z === this.#floor ? 0 : Math.max(2, this.#fall + 1);
  }

  #thrust(angle, move) {
    this.#speedX += times(move * 2048, sine(angle + 64));
    this.#speedY += times(move * 2048, sine(angle));
  }
}
