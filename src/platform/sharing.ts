export async function copyText(text: string): Promise<'copied' | 'blocked'> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'blocked';
  }
}

/** Android refuses to pass on much more text than this. */
const LONGEST_SHARED_TEXT = 100_000;

export function canShare(data: ShareData): boolean {
  if (new Blob([data.text ?? '']).size > LONGEST_SHARED_TEXT) return false;
  return 'share' in navigator && (!('canShare' in navigator) || navigator.canShare(data));
}

export async function share(data: ShareData): Promise<'shared' | 'cancelled' | 'failed'> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'cancelled' : 'failed';
  }
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // Safari reads the file only after the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function shareFile(file: File): Promise<void> {
  const data = { files: [file] };
  if (!canShare(data) || (await share(data)) === 'failed') download(file);
}
