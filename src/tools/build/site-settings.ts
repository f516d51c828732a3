/** What a host may tell the build. Each is empty if it was not given. */
export interface SiteSettings {
  readonly contact: string;
  /** The base of a ranking server's API. */
  readonly ranking: string;
  /** That server has sync turned off. */
  readonly isSyncOff: boolean;
  /** The site's own address, ending in a slash. A link preview needs it for its picture. */
  readonly address: string;
}

function linkFrom(variable: string, schemes: readonly string[]): string {
  const text = process.env[variable] ?? '';
  if (text === '') return '';
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && schemes.includes(url.protocol)) return url.href;
  throw new Error(`${variable} must start with ${schemes.join(' or ')}, but it is "${text}".`);
}

export function readSiteSettings(): SiteSettings {
  const web = ['https:', 'http:'];
  return {
    contact: linkFrom('INKLING_CONTACT', ['https:', 'mailto:']),
    ranking: linkFrom('INKLING_RANKING_URL', web),
    isSyncOff: process.env.INKLING_SYNC === 'off',
    address: linkFrom('INKLING_SITE_URL', web).replace(/[^/]$/, '$&/'),
  };
}
