import type { ReactElement, ReactNode } from "react";
import {
  SettingGroup,
  SettingRow,
  SettingSelect,
  SettingSwitch,
  SettingText,
  WithSettings,
} from "../../features/settings/SettingControls";
import { useSetting } from "../../features/settings/useSetting";
import { GameArt } from "../../games/GameArt";
import { findGame, games } from "../../games/registry";
import { useCategories } from "../../games/useCategories";
import { rich, t } from "../../lib/i18n";
import type { Site } from "../../session/types";
import type { Option } from "../../ui/Select";
import { Switch } from "../../ui/Switch";
import { LogoSetting } from "./LogoSetting";
import "./SettingsTab.css";

const guestChoices: Site["guests"][] = ["off", "invited", "on"];

export default function SettingsTab(): ReactElement {
  return (
    <WithSettings>
      <p className="settings-intro">{t("settings.intro")}</p>
      <div className="settings">
        <div>
          <SiteGroup />
          <PeopleGroup />
        </div>
        <div>
          <GamesGroup />
          <TeethGroup />
        </div>
      </div>
    </WithSettings>
  );
}

function SiteGroup(): ReactElement {
  return (
    <SettingGroup title={t("settings.site.title")} icon="home">
      <SettingText name="site_name" label={t("settings.name.label")} hint={t("settings.name.hint")} />
      <LogoSetting />
      <SettingText
        name="donation_url"
        label={t("settings.donation.label")}
        hint={t("settings.donation.hint")}
        inputMode="url"
        dir="ltr"
        placeholder="https://"
      />
    </SettingGroup>
  );
}

function PeopleGroup(): ReactElement {
  const kiosk = new URL("kiosk", document.baseURI).href;
  // In a tab of its own, Back cannot lead a child to this page.
  const link = (text: ReactNode): ReactElement => (
    <a href={kiosk} target="_blank" rel="noreferrer">
      {text}
    </a>
  );
  return (
    <SettingGroup title={t("settings.people.title")} icon="person">
      <SettingSwitch
        name="registration"
        label={t("settings.registration.label")}
        hint={t("settings.registration.hint")}
      />
      <SettingSelect
        name="guests"
        label={t("settings.guests.label")}
        hint={t("settings.guests.hint")}
        options={guestChoices.map((choice) => [choice, t(`settings.guests.choices.${choice}`)])}
      />
      <SettingSwitch name="open_groups" label={t("settings.openGroups.label")} hint={t("settings.openGroups.hint")} />
      <SettingSwitch name="kid_mode" label={t("settings.kidMode.label")} hint={t("settings.kidMode.hint")} />
      <SettingSwitch
        name="kiosk"
        label={t("settings.kiosk.label")}
        hint={rich("settings.kiosk.hint", { address: kiosk, link })}
      />
    </SettingGroup>
  );
}

function GamesGroup(): ReactElement {
  // Each set of rules has a leaderboard, so the game's categories name them all.
  const rules = useCategories(findGame("checkers"));
  return (
    <SettingGroup title={t("settings.games.title")} icon="dice">
      <OfferedGames />
      <SettingSelect
        name="default_rules"
        label={t("settings.rules.label")}
        hint={t("settings.rules.hint")}
        options={[["auto", t("settings.rules.auto")], ...rules.map(([variant, name]): Option => [variant, t(name)])]}
      />
      <DefaultBoard />
    </SettingGroup>
  );
}

function DefaultBoard(): ReactElement {
  const setting = useSetting("default_board");
  const BoardChoice = findGame("checkers")?.BoardChoice;
  return (
    <SettingRow setting={setting} hint={t("settings.board.hint")}>
      {BoardChoice && (
        <BoardChoice
          label={t("settings.board.label")}
          chosen={setting.value}
          onChange={(board) => setting.save(board)}
        />
      )}
    </SettingRow>
  );
}

function OfferedGames(): ReactElement {
  const setting = useSetting("games");
  const all: string[] = games.map(({ name }) => name);
  const offered = setting.value === "all" ? all : setting.value.split(",");

  function offer(game: string, on: boolean): void {
    const next = all.filter((name) => (name === game ? on : offered.includes(name)));
    // "all" also takes in a game that a later release brings.
    setting.save(next.length === all.length ? "all" : next.join(","));
  }

  return (
    <SettingRow setting={setting} hint={t("settings.games.hint")}>
      <legend className="visually-hidden">{t("settings.games.label")}</legend>
      {games.map((game) => (
        <div key={game.name} className="settings-game">
          <GameArt game={game} />
          <Switch label={t(game.title)} checked={offered.includes(game.name)} onChange={(on) => offer(game.name, on)} />
        </div>
      ))}
    </SettingRow>
  );
}

function TeethGroup(): ReactElement {
  const facts = useSetting("facts").value === "on";
  return (
    <SettingGroup title={t("settings.teeth.title")} icon="smile">
      <SettingSwitch name="teeth" label={t("settings.teeth.label")} hint={t("settings.teeth.hint")} />
      <SettingSwitch name="facts" label={t("settings.facts.label")} hint={t("settings.facts.hint")} />
      {facts && (
        <>
          <SettingSwitch name="wikipedia" label={t("settings.wikipedia.label")} hint={t("settings.wikipedia.hint")} />
          <SettingText
            name="wikipedia_contact"
            label={t("settings.contact.label")}
            hint={t("settings.contact.hint")}
            inputMode="email"
          />
        </>
      )}
    </SettingGroup>
  );
}
