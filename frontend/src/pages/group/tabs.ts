import type { ComponentType } from "react";
import type { Group } from "../../features/group/useGroup";
import type { MessageKey } from "../../lib/i18n";
import type { Site } from "../../session/types";
import type { IconName } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import { NowTab } from "./NowTab";

interface Tab {
  /** What follows the group's address. */
  path: string;
  label: MessageKey;
  icon: IconName;
  Panel: ComponentType<{ group: Group }>;
  /** Left out, every group has it. */
  shownFor?: (group: Group, site: Site) => boolean;
}

/** The sections of a leader's page. */
export const tabs: readonly Tab[] = [
  { path: "", label: "group.tabs.now", icon: "eye", Panel: NowTab },
  { path: "results", label: "group.tabs.results", icon: "list", Panel: lazy(() => import("./results/ResultsTab")) },
  {
    path: "assignments",
    label: "assignment.tab",
    icon: "bulb",
    Panel: lazy(() => import("./assignments/AssignmentsTab")),
  },
  { path: "players", label: "group.tabs.players", icon: "person", Panel: lazy(() => import("./players/PlayersTab")) },
  { path: "screens", label: "group.tabs.screens", icon: "screen", Panel: lazy(() => import("./screens/ScreensTab")) },
  {
    path: "brushing",
    label: "brushing.tab",
    icon: "smile",
    Panel: lazy(() => import("../brush/GroupTab")),
    shownFor: ({ kind }, { showTeeth }) => showTeeth && kind !== "club",
  },
  { path: "settings", label: "group.tabs.settings", icon: "sliders", Panel: lazy(() => import("./SettingsTab")) },
];
