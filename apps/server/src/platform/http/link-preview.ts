import type { FastifyReply, FastifyRequest } from 'fastify';

/** What a chat app shows for a link. Such apps run no script, so it has to be in the page as it is sent. */
export interface LinkPreview {
  title: string;
  description: string;
  picture?: { url: string; width: number; height: number };
  /** Keeps the page out of search engines. */
  unlisted: boolean;
}

/** Gives the preview of a page of the web app, and may set its headers. Null for a page that is not its own. */
export type PageDescriber = (request: FastifyRequest, reply: FastifyReply) => Promise<LinkPreview | null>;

/** Text for HTML or SVG, in an element or an attribute. Direction controls would reorder what stands around it. */
export const asMarkup = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/gu, '')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export function withPreview(page: string, { title, description, picture, unlisted }: LinkPreview): string {
  const graph = {
    site_name: 'Nine Lives',
    type: 'website',
    title,
    description,
    ...(picture && { image: picture.url, 'image:width': picture.width, 'image:height': picture.height }),
  };
  const tags = [
    `<title>${asMarkup(title)}</title>`,
    ...Object.entries(graph).map(([name, value]) => `<meta property="og:${name}" content="${asMarkup(`${value}`)}" />`),
    `<meta name="twitter:card" content="${picture ? 'summary_large_image' : 'summary'}" />`,
    ...(unlisted ? ['<meta name="robots" content="noindex" />'] : []),
  ];
  // A function, so that a "$&" in a name is no pattern.
  return page.replace(/<title>.*?<\/title>/, () => tags.join('\n    '));
}
