// Whether the player is waiting for the game.
let jobs = 0;
let tell: (isWorking: boolean) => void = () => undefined;

export function onWorking(handler: typeof tell): void {
  tell = handler;
  tell(jobs > 0);
}

/** Gives the function that ends it. */
export function beginWork(): () => void {
  tell(++jobs > 0);
  return () => tell(--jobs > 0);
}
