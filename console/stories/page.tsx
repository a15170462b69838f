import { StoryBrowser } from "./story-browser.tsx";
import { StoryView } from "./story-view.tsx";

export default function StoriesPage({ detail: storyId }: { detail?: string }) {
  return storyId ? <StoryView id={storyId} /> : <StoryBrowser />;
}
