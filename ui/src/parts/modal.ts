import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { takeBack } from '../platform/back';

export interface Modal {
  /** The Back button, and Esc unless `escape` is given. */
  back: () => void;
  escape?: () => void;
  /** Selectors. The first that is there takes the focus, or else the title does. */
  focus?: string[];
}

/** A screen reader opens with what the dialog says, and not with a run of its buttons' names. */
function describe(dialog: HTMLDialogElement, id: string): void {
  const parts = dialog.querySelectorAll('[data-says] > :not(button, :has(button, summary))');
  const ids = [...parts].map((part, index) => (part.id ||= `${id}-${index}`));
  dialog.setAttribute('aria-describedby', ids.join(' '));
}

/** Shows a dialog for as long as it is mounted. `id` is unique to it. */
export function modal(id: string, current: () => Modal): Attachment<HTMLDialogElement> {
  return (dialog) => {
    const opener = document.activeElement;
    describe(dialog, id);
    dialog.showModal();
    const { focus = ['.button.main'] } = untrack(current);
    const first = [...focus, 'h2'].map((each) => dialog.querySelector<HTMLElement>(each)).find(Boolean);
    first?.focus({ preventScroll: true });
    if (first instanceof HTMLInputElement) first.select();
    dialog.scrollTop = 0;

    const back = () => current().back();
    const release = takeBack({ back, escape: () => (current().escape ?? back)(), isDialog: true });
    // Chrome on Android sends Back to an open dialog, and not to the history.
    const stopListening = on(dialog, 'cancel', (event) => {
      event.preventDefault();
      back();
    });
    return () => {
      release();
      stopListening();
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  };
}
