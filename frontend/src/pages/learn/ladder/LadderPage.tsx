import { type CSSProperties, type ReactElement, useState } from "react";
import { Character } from "../../../features/computer/Character";
import { characterOf, type Level, levels } from "../../../features/computer/levels";
import { Pending } from "../../../features/request/Failure";
import { GameArt } from "../../../games/GameArt";
import { t } from "../../../lib/i18n";
import { useMe } from "../../../session/site";
import { useStartMatch } from "../../../session/useMatch";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { ErrorText } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { LoginFirst } from "../LoginFirst";
import { SectionTitle } from "../SectionTitle";
import { type Ladder, matchOn, useLadders } from "./useLadders";
import "./LadderPage.css";

export default function LadderPage(): ReactElement {
  const { ladders, error, retry } = useLadders();
  const me = useMe();
  const start = useStartMatch();
  const [askingToLogIn, setAskingToLogIn] = useState(false);

  function play(ladder: Ladder, level: Level): void {
    if (!me) setAskingToLogIn(true);
    else if (!start.isPending) start.mutate(matchOn(ladder, level));
  }

  return (
    <>
      <SectionTitle>{t("ladder.title")}</SectionTitle>
      <ErrorText>{start.error?.message}</ErrorText>
      {ladders ? (
        <div className="ladders">
          {ladders.map((ladder) => (
            <Stairs key={ladder.game} ladder={ladder} busy={start.isPending} onPick={(level) => play(ladder, level)} />
          ))}
        </div>
      ) : (
        <Pending error={error} onRetry={retry} />
      )}
      <Dialog open={askingToLogIn && !me} title={t("ladder.title")} onClose={() => setAskingToLogIn(false)}>
        <LoginFirst why={t("ladder.loginFirst")} />
      </Dialog>
    </>
  );
}

interface StairsProps {
  ladder: Ladder;
  busy: boolean;
  onPick: (level: Level) => void;
}

/** The characters on a staircase of toy blocks. A press on any of them starts a game. */
function Stairs({ ladder, busy, onPick }: StairsProps): ReactElement {
  const { title, beaten, next } = ladder;
  return (
    <section className="ladder" aria-label={title}>
      <h2>
        <GameArt game={ladder} small />
        {title}
      </h2>
      <ol>
        {levels.map((level) => {
          const state = beaten.includes(level) ? "beaten" : level === next ? "next" : "open";
          const { name } = characterOf(level);
          return (
            <li key={level} style={{ "--level": level } as CSSProperties} data-state={state}>
              <button type="button" aria-label={t("ladder.rung", { name, level, state })} onClick={() => onPick(level)}>
                <Character level={level} mood={state === "next" ? "cheering" : "happy"} />
                <span className="ladder-block">
                  {state !== "open" && <Icon name={state === "beaten" ? "star" : "play"} />}
                  <b>{name}</b>
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      {next ? (
        <Button variant="primary" icon="play" busy={busy} onClick={() => onPick(next)}>
          {t("ladder.next", { name: characterOf(next).name })}
        </Button>
      ) : (
        <p className="ladder-climbed">
          <Icon name="trophy" /> {t("ladder.climbed")}
        </p>
      )}
    </section>
  );
}
