import { generateJsonFeed, generateRssFeed } from "feedsmith";
import { html } from "hono/html";
import type { Story } from "../reading/shapes.ts";

interface Heading {
  title: string;
  link: string;
}

// A story is dated by its first article, so that a reader does not show it as new whenever another joins.

export function writeRss({ title, link }: Heading, stories: Story[]): string {
  return generateRssFeed({
    title,
    link,
    description: "Stories, the most trusted first",
    items: stories.map((story) => ({
      guid: { value: story.id, isPermaLink: false },
      title: story.title,
      link: story.url ?? undefined,
      // Readers take a description as HTML.
      description: String(html`${story.summary}`),
      categories: story.topic ? [{ name: story.topic }] : [],
      pubDate: new Date(story.firstPublishedAt),
    })),
  });
}

export function writeJsonFeed({ title, link }: Heading, stories: Story[]): string {
  const items = stories.map((story) => ({
    id: story.id,
    title: story.title,
    url: story.url ?? undefined,
    content_text: story.summary || story.title,
    tags: story.topic ? [story.topic] : [],
    language: story.language,
    date_published: new Date(story.firstPublishedAt),
    date_modified: new Date(story.lastPublishedAt),
  }));
  // The format requires the list even when it is empty, and the library would leave it out.
  return JSON.stringify({ items: [], ...generateJsonFeed({ title, home_page_url: link, items }) as object });
}
