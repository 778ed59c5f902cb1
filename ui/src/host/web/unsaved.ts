// Work that is only in the page, such as a marked class. A reload would lose it.

let isHeld = false;

const ask = (event: BeforeUnloadEvent) => event.preventDefault();

export function holdsUnsavedWork(): boolean {
  return isHeld;
}

export function setUnsavedWork(value: boolean): void {
  isHeld = value;
  if (isHeld) addEventListener('beforeunload', ask);
  else removeEventListener('beforeunload', ask);
}
