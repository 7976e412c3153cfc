import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { JoinCard } from "../../features/join/JoinCard";
import { networkQuery } from "../../features/join/network";
import { WithSettings } from "../../features/settings/SettingControls";
import { Loading } from "../../ui/States";
import { DomainSetting } from "./DomainSetting";
import "./DevicesTab.css";

export default function DevicesTab(): ReactElement {
  // The first card's height depends on the answer, and would move the second.
  if (!useQuery(networkQuery).isFetched) return <Loading />;
  return (
    <WithSettings>
      <div className="devices">
        <JoinCard />
        <DomainSetting />
      </div>
    </WithSettings>
  );
}
