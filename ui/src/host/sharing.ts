/** The web app's public address, if the build was given one. */
declare const SITE_URL: string | null;

/** To a puzzle code or a race code, or to `daily` or `twist`. */
export function linkTo(target: string): string | undefined {
  return SITE_URL ? `${SITE_URL}#${target}` : undefined;
}

/** The player closed the share sheet, or tapped again while it was open. */
export function isDeclined(error: unknown): boolean {
  return error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
}

async function share(text: string): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    if (!isDeclined(error)) throw error;
  }
}

export const shareSheet = 'share' in navigator ? share : undefined;
