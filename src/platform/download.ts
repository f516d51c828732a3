export async function downloadText(url: string): Promise<string> {
  const response = await fetch(url).catch(() => undefined);
  // Hotel logins and catch-all routes answer 200 with a page of their own.
  if (!response?.ok || response.headers.get('content-type')?.includes('html')) {
    throw new Error('The words could not be loaded. Check your connection and try again.');
  }
  return response.text();
}
