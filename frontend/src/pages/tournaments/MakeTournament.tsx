import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { describeProblem } from "../../features/group/describeProblem";
import { Pending } from "../../features/request/Failure";
import { FormatArt } from "../../features/tournament/FormatArt";
import {
  MoreSettingsFields,
  type Settings,
  SettingsFields,
  standardSettings,
} from "../../features/tournament/SettingsFields";
import type { Format } from "../../features/tournament/useTournament";
import type { TournamentTerms } from "../../games/game";
import { setupQuery } from "../../games/tournamentSetup";
import type { TournamentGame } from "../../games/useTournamentGames";
import { formatDate, t } from "../../lib/i18n";
import { useNavigate } from "../../lib/router";
import { reread, siteKey } from "../../session/cache";
import { api, ask } from "../../session/client";
import { useMyGroups } from "../../session/groups";
import { newKey } from "../../session/idempotency";
import { useSite } from "../../session/site";
import type { GameName, Schemas } from "../../session/types";
import { Button } from "../../ui/Button";
import { ErrorText, Field } from "../../ui/Field";
import { type Option, Select } from "../../ui/Select";

const formats: Format[] = ["swiss", "round_robin", "arena"];

interface Props {
  games: TournamentGame[];
  firstGame: TournamentGame;
  firstGroupId: string | undefined;
}

/** Every field has a good default, so one press makes a tournament. Players are added on its own page. */
export function MakeTournament({ games, firstGame, firstGroupId = "" }: Props): ReactElement {
  const [format, setFormat] = useState<Format>("swiss");
  const [name, setName] = useState(() =>
    t("tournaments.make.usualName", { day: formatDate(new Date(), { weekday: "long" }) }),
  );
  const [game, setGame] = useState(firstGame);
  const [groupId, setGroupId] = useState(firstGroupId);
  // Each format and each game keeps its own choices, since the same field means something else in another.
  const [chosenSettings, setSettings] = useState<Partial<Record<Format, Settings>>>({});
  const [chosenTerms, setTerms] = useState<Partial<Record<GameName, TournamentTerms>>>({});
  const led = useMyGroups()?.groups.filter(({ leads }) => leads) ?? [];
  const site = useSite((site) => site);
  const script = useQuery(setupQuery(game));
  const { make, error, isPending } = useMake();

  const setup = script.data;
  const settings = chosenSettings[format] ?? standardSettings(format);
  const terms = chosenTerms[game.name] ?? (site && setup?.standard(site));
  const errors = error?.fields ?? {};
  const settingsProps = {
    format,
    settings,
    onChange: (changed: Partial<Settings>) => setSettings({ ...chosenSettings, [format]: { ...settings, ...changed } }),
  };
  const termsProps = terms && {
    terms,
    errors,
    onChange: (changed: TournamentTerms) => setTerms({ ...chosenTerms, [game.name]: changed }),
  };

  return (
    <form
      className="card tournament-maker"
      onSubmit={(event) => {
        event.preventDefault();
        if (terms && !isPending)
          make({ name, format, game: game.name, groupId: groupId || undefined, ...settings, ...terms });
      }}
      // A browser can point only at a field that is not folded away.
      onInvalid={({ target }) => (target as HTMLElement).closest("details")?.setAttribute("open", "")}
    >
      <h2>{t("tournaments.make.title")}</h2>
      <div className="formats" role="radiogroup" aria-label={t("tournaments.make.format")}>
        {formats.map((each) => (
          <label key={each}>
            <input
              className="covering"
              type="radio"
              name="format"
              checked={each === format}
              onChange={() => setFormat(each)}
            />
            <FormatArt format={each} />
            {t(`tournament.format.${each}`)}
          </label>
        ))}
      </div>
      <p aria-live="polite">{t(`tournaments.suits.${format}`)}</p>
      <Field
        autoComplete="off"
        label={t("tournaments.make.name")}
        error={errors.name}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <div className="tournament-fields">
        {led.length > 0 && (
          <Select
            label={t("tournaments.make.group")}
            value={groupId}
            options={[["", t("tournaments.make.noGroup")], ...led.map(({ id, name }): Option => [id, name])]}
            onChange={setGroupId}
          />
        )}
        <Select
          label={t("tournaments.make.game")}
          value={game.name}
          options={games.map(({ name, title }): Option => [name, t(title)])}
          onChange={(name) => setGame(games.find((each) => each.name === name) ?? game)}
        />
        {setup && termsProps && <setup.Fields {...termsProps} />}
        <SettingsFields {...settingsProps} />
      </div>
      {script.error && <Pending error={script.error} onRetry={script.refetch} />}
      <details className="fold">
        <summary>{t("tournaments.make.more")}</summary>
        <MoreSettingsFields {...settingsProps} />
        {setup && termsProps && <setup.MoreFields {...termsProps} />}
      </details>
      {!errors.name && <ErrorText>{describeProblem(error)}</ErrorText>}
      <Button type="submit" variant="primary" icon="trophy" disabled={!terms} busy={isPending}>
        {t("tournaments.make.action")}
      </Button>
    </form>
  );
}

/** The same request keeps its key, so trying again after a lost answer makes no second tournament. */
function useMake() {
  const navigate = useNavigate();
  const { mutate, error, isPending, variables } = useMutation({
    mutationFn: ({ body, key }: { body: Schemas["NewTournament"]; key: string }) =>
      ask(api.POST("/api/v1/tournaments", { body, headers: { "Idempotency-Key": key } })),
    onSuccess({ id }) {
      void reread(...siteKey);
      navigate(`/tournaments/${id}`);
    },
  });
  function make(body: Schemas["NewTournament"]): void {
    const repeated = variables && JSON.stringify(variables.body) === JSON.stringify(body);
    mutate(repeated ? variables : { body, key: newKey() });
  }
  return { make, error, isPending };
}
