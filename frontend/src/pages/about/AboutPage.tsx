import { type ReactElement, useState } from "react";
import { FactCredit } from "../../features/facts/FactCredit";
import { useFacts } from "../../features/facts/useFacts";
import { PageTitle } from "../../features/page/PageTitle";
import { GameArt } from "../../games/GameArt";
import { games } from "../../games/registry";
import { rich, t } from "../../lib/i18n";
import { useSite, useSiteName } from "../../session/site";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Mascot } from "../../ui/Mascot";
import "./AboutPage.css";

export default function AboutPage(): ReactElement {
  const siteName = useSiteName();
  const showFacts = useSite((site) => site.showFacts) ?? true;
  const offered = useSite((site) => site.games);
  return (
    <>
      <PageTitle>{t("about.title")}</PageTitle>
      <section className="about card">
        <Mascot />
        <div>
          <h2>{t("about.welcome", { site: siteName })}</h2>
          <p>{t("about.intro")}</p>
          <ul>
            {rich("about.promises", {
              item: (text) => (
                <li>
                  <Icon name="check" />
                  {text}
                </li>
              ),
            })}
          </ul>
        </div>
      </section>
      {showFacts && <FunFact />}
      {games
        .filter(({ name }) => offered?.includes(name) ?? true)
        .map((game) => (
          <section key={game.name} className="about card">
            <GameArt game={game} />
            <div>
              <h2>{t("about.howToPlay", { game: t(game.title) })}</h2>
              <ol>{rich(`howToPlay.${game.name}`, { item: (text) => <li>{text}</li> })}</ol>
              {game.ChosenRules && <game.ChosenRules />}
            </div>
          </section>
        ))}
    </>
  );
}

/** Today's facts in large print, for a reader to turn at their own pace. */
function FunFact(): ReactElement {
  const { data: facts, isError, isFetching, refetch } = useFacts();
  const [turn, setTurn] = useState(0);
  const fact = facts?.[turn % facts.length];
  return (
    <section className="fun-fact card" aria-labelledby="fun-fact">
      <h2 id="fun-fact">{t("about.funFact")}</h2>
      {/* Only a fact that was asked for is read out. */}
      <div aria-live={turn > 0 ? "polite" : "off"}>
        <p>{fact?.text ?? (isError ? t("about.noFact") : t("about.findingFact"))}</p>
        {fact && <FactCredit fact={fact} />}
      </div>
      <Button
        icon={fact ? "next" : "restart"}
        busy={!fact && isFetching}
        onClick={() => (fact ? setTurn(turn + 1) : void refetch())}
      >
        {fact || !isError ? t("about.anotherFact") : t("about.retryFact")}
      </Button>
    </section>
  );
}
