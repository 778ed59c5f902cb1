/** A clicked button does not keep the focus, so Enter and Space go on acting at the cursor. */
export function keepFocus(event: MouseEvent, area: HTMLElement): void {
  if (event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  area.focus();
}

/** A dialog gives the focus back to what had it, which may be gone, or never have been on this screen. */
export function regainFocus(screen: HTMLElement, area: HTMLElement): void {
  if (!screen.contains(document.activeElement)) area.focus();
}
