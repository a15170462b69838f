import {
  AdjustmentsHorizontalIcon,
  ArrowUpTrayIcon,
  ChartBarIcon,
  CheckBadgeIcon,
  NewspaperIcon,
  PuzzlePieceIcon,
  QueueListIcon,
  RssIcon,
  SquaresPlusIcon,
  TagIcon,
} from "@heroicons/react/24/outline";
import { type ComponentType, lazy } from "react";
import { mayManage, type Viewer } from "../project/viewer.ts";

const anyone = () => true;
const operators = ({ isOperator }: Viewer) => isOperator;
const editors = ({ mayEdit }: Viewer) => mayEdit;

/** Each is loaded when it is first opened. What follows its path is its one parameter, `detail`. */
function page(
  label: string,
  path: string,
  Icon: typeof TagIcon,
  isFor: (viewer: Viewer) => boolean,
  load: () => Promise<{ default: ComponentType<{ detail?: string }> }>,
) {
  return { label, path, Icon, isFor, Content: lazy(load) };
}

export const PAGES = [
  page("Overview", "/overview", ChartBarIcon, operators, () => import("../overview/page.tsx")),
  page("Stories", "/stories", NewspaperIcon, anyone, () => import("../stories/page.tsx")),
  page("Facts", "/facts", CheckBadgeIcon, editors, () => import("../facts/page.tsx")),
  page("Seeding", "/seeding", ArrowUpTrayIcon, editors, () => import("../seeding/page.tsx")),
  page("Play", "/play", PuzzlePieceIcon, operators, () => import("../play/page.tsx")),
  page("Sources", "/sources", RssIcon, anyone, () => import("../sources/page.tsx")),
  page("Source picker", "/picker", SquaresPlusIcon, mayManage, () => import("../workspaces/page.tsx")),
  page("Taxonomy", "/taxonomy", TagIcon, operators, () => import("../taxonomy/page.tsx")),
  page("Queue", "/queue", QueueListIcon, operators, () => import("../queue/page.tsx")),
  page("Settings", "/settings", AdjustmentsHorizontalIcon, operators, () => import("../settings/page.tsx")),
];
