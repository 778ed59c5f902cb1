import type { DiskKind } from '../backend/types';
import { type Flight, plan } from './flight';
import type { Geometry, Point } from './geometry';

const MOVE_MS = 200;
/** What a disk still in the air gets, once the next has started. */
const HURRIED_MOVE_MS = 45;
/** Changes closer than this are not animated: nobody could see it. */
const INSTANT_MS = 24;
const FOLLOW_MS = 18;
const TURN_MS = 300;

/** Where a disk belongs, and as what. */
export interface Target extends Point {
  kind: DiskKind;
  /** It lands on a magnet. */
  snaps: boolean;
}

interface Sprite {
  /** Its far half and its near half. */
  halves: Set<HTMLElement>;
  at?: Point;
  target?: Target;
  tilt: number;
  flight?: { way: Flight; moment: number; moveMs: number };
}

/** Moves the disks' elements to where the state says they are. The state never waits for it. */
export class Motion {
  #sprites = new Map<string, Sprite>();
  #targets = new Map<string, Target>();
  #geometry?: Geometry;
  #isStill = false;
  #pointer?: { disk: string; at: Point };
  #changedAt = -Infinity;
  #frame?: number;
  #frameAt = 0;

  /** Gives the function that removes it. */
  add(disk: string, half: HTMLElement): () => void {
    const sprite = this.#sprites.get(disk) ?? { halves: new Set(), target: this.#targets.get(disk), tilt: 0 };
    sprite.halves.add(half);
    this.#sprites.set(disk, sprite);
    if (sprite.target) this.#draw(sprite, sprite.target, 0);
    return () => {
      sprite.halves.delete(half);
      if (sprite.halves.size === 0) this.#sprites.delete(disk);
    };
  }

  shake(disk: string): void {
    const offsets = [0, -7, 6, -4, 2, 0].map((x) => ({ transform: `translateX(${x}px)` }));
    this.#animate(disk, offsets, { duration: 260, delay: 40 });
  }

  /** It sinks towards the stack, and is thrown back up. */
  pushAway(disk: string): void {
    const reach = (this.#geometry?.diskHeight ?? 0) * 0.5;
    const poses = [
      [0, 0],
      [1.3, 0],
      [-0.9, -13],
      [0.2, 7],
      [-0.1, -3],
      [0, 0],
    ] as const;
    const frames = poses.map(([down, tilt]) => ({
      transform: `translateY(${down * reach}px) rotate(${tilt}deg)`,
      easing: 'ease-out',
    }));
    this.#animate(disk, frames, { duration: 520 });
  }

  #animate(disk: string, frames: Keyframe[], timing: KeyframeAnimationOptions): void {
    if (this.#isStill) return;
    for (const half of this.#sprites.get(disk)?.halves ?? []) half.firstElementChild?.animate(frames, timing);
  }

  show(targets: Map<string, Target>, geometry: Geometry, isStill: boolean): void {
    const turned = [...targets].filter(([disk, { kind }]) => kind !== this.#targets.get(disk)?.kind);
    const changes = [...this.#sprites].flatMap(([disk, sprite]) => {
      const target = targets.get(disk);
      return target && (target.x !== sprite.target?.x || target.y !== sprite.target.y)
        ? [{ sprite, target }]
        : [];
    });
    const now = performance.now();
    const pause = now - this.#changedAt;
    const isJump = isStill || geometry !== this.#geometry || changes.length > 2 || pause < INSTANT_MS;
    this.#targets = targets;
    this.#geometry = geometry;
    this.#isStill = isStill;
    // It is drawn the new way up already, so it starts upside down.
    for (const [disk] of isJump ? [] : turned)
      this.#animate(disk, [{ scale: '1 -0.9' }, { scale: '1 1' }], {
        duration: Math.min(TURN_MS, pause * 1.2),
        easing: 'ease-in-out',
      });
    if (changes.length === 0) return;
    this.#changedAt = now;

    for (const { flight } of this.#sprites.values()) {
      if (flight) flight.moveMs = HURRIED_MOVE_MS;
    }
    for (const { sprite, target } of changes) {
      sprite.target = target;
      if (isJump || !sprite.at) {
        sprite.flight = undefined;
        this.#draw(sprite, target, 0);
      } else {
        this.#fly(sprite, Math.min(MOVE_MS, pause * 1.2));
      }
    }
    if (this.#pointer) this.#run();
  }

  /** The dragged disk follows the pointer, above the pegs, once it has risen. */
  follow(disk: string, at: Point): void {
    this.#pointer = { disk, at };
    this.#run();
  }

  letGo(): void {
    const sprite = this.#pointer && this.#sprites.get(this.#pointer.disk);
    this.#pointer = undefined;
    if (sprite?.target && this.#isStill) this.#draw(sprite, sprite.target, 0);
    else if (sprite && !sprite.flight) this.#fly(sprite, MOVE_MS);
  }

  #fly(sprite: Sprite, moveMs: number): void {
    if (!sprite.at || !sprite.target || !this.#geometry) return;
    const { liftY, diskHeight } = this.#geometry;
    sprite.flight = {
      way: plan(sprite.at, sprite.target, liftY, sprite.target.snaps ? 0 : diskHeight * 0.1),
      moment: 0,
      moveMs,
    };
    this.#run();
  }

  #run(): void {
    if (this.#frame !== undefined) return;
    this.#frameAt = performance.now();
    this.#frame = requestAnimationFrame(this.#tick);
  }

  #tick = (): void => {
    const now = performance.now();
    const elapsed = now - this.#frameAt;
    this.#frameAt = now;
    let isMoving = false;
    for (const [disk, sprite] of this.#sprites) {
      const { flight, at } = sprite;
      const isClear = at && this.#geometry && at.y <= this.#geometry.liftY + 0.5;
      if (this.#pointer?.disk === disk && isClear) {
        sprite.flight = undefined;
        isMoving = this.#chase(sprite, at, this.#pointer.at, elapsed) || isMoving;
      } else if (flight) {
        flight.moment += elapsed / flight.moveMs;
        if (flight.moment >= flight.way.length) sprite.flight = undefined;
        this.#draw(sprite, flight.way.at(flight.moment), 0);
        isMoving = true;
      }
    }
    this.#frame = isMoving ? requestAnimationFrame(this.#tick) : undefined;
  };

  /** False once it has caught up. */
  #chase(sprite: Sprite, at: Point, pointer: Point, elapsed: number): boolean {
    if (!this.#geometry) return false;
    const { liftY, diskHeight, left, width, column } = this.#geometry;
    const gapX = Math.min(Math.max(pointer.x, left + column * 0.3), left + width - column * 0.3) - at.x;
    const gapY = Math.min(Math.max(pointer.y, diskHeight / 2), liftY) - at.y;
    const share = this.#isStill ? 1 : 1 - Math.exp(-elapsed / FOLLOW_MS);
    const lean = this.#isStill ? 0 : Math.max(-7, Math.min(7, gapX * 0.25));
    this.#draw(sprite, { x: at.x + gapX * share, y: at.y + gapY * share }, (sprite.tilt + lean) / 2);
    return Math.hypot(gapX, gapY) > 0.2 || Math.abs(sprite.tilt) > 0.05;
  }

  #draw(sprite: Sprite, at: Point, tilt: number): void {
    sprite.at = at;
    sprite.tilt = tilt;
    const transform = `translate(${at.x}px, ${at.y}px)${tilt ? ` rotate(${tilt}deg)` : ''}`;
    for (const half of sprite.halves) half.style.transform = transform;
  }
}
