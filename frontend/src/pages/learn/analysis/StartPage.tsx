import { type ReactElement, useRef, useState } from "react";
import { newDraft } from "../../../features/analysis/drafts";
import { MyAnalyses } from "../../../features/analysis/MyAnalyses";
import { fromLine, useAnalyse, wordsOf } from "../../../features/analysis/useAnalyse";
import { PageTitle } from "../../../features/page/PageTitle";
import { analysisKits } from "../../../games/analysisKits";
import type { Game } from "../../../games/game";
import { games } from "../../../games/registry";
import { t } from "../../../lib/i18n";
import { api, ask } from "../../../session/client";
import { Problem } from "../../../session/problem";
import { useMe, useSite } from "../../../session/site";
import { Button, ButtonLink } from "../../../ui/Button";
import { ErrorText } from "../../../ui/Field";
import "./StartPage.css";
import "./text.css";

const maxFileBytes = 256 << 10;

/** Every way into an analysis: a game's start or a set position, a file, or one of mine. */
export default function StartPage(): ReactElement {
  const offered = useSite((site) => site.games);
  return (
    <div className="analysis-start">
      <PageTitle>{t("analysis.title")}</PageTitle>
      <div>
        {games.map((game) => offered?.includes(game.name) && <NewCard key={game.name} game={game} />)}
        <FileCard />
      </div>
      <MyAnalyses />
    </div>
  );
}

function NewCard({ game: { name, title, Art } }: { game: Game }): ReactElement | null {
  const { mutate, isPending, error } = useAnalyse();
  const kit = analysisKits[name];
  if (!kit) return null;
  return (
    <section className="card" aria-label={t(title)}>
      <h2>
        <span>
          <Art />
        </span>
        {t(title)}
      </h2>
      <kit.NewAnalysis
        busy={isPending}
        error={wordsOf(error)}
        onStart={(options) => mutate(fromLine({ game: name, options }))}
      />
    </section>
  );
}

function FileCard(): ReactElement {
  const { mutate, isPending, error } = useAnalyse();
  const [text, setText] = useState("");
  const me = useMe();
  const chooser = useRef<HTMLInputElement>(null);

  function read(file: Blob): void {
    mutate(async () => {
      if (file.size > maxFileBytes) throw new Problem("invalid", { pdn: () => t("analysis.fileTooLarge") });
      const bytes = await file.arrayBuffer();
      const request = {
        body: "",
        bodySerializer: () => bytes,
        headers: { "Content-Type": "application/octet-stream" },
      };
      return { ...newDraft(await ask(api.POST("/api/v1/pdn/read", request))), changed: true };
    });
  }

  return (
    <section className="card">
      <h2>{t("analysis.fromFile")}</h2>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          read(new Blob([text]));
        }}
      >
        <label className="analysis-text">
          {t("analysis.paste")}
          <textarea rows={3} value={text} spellCheck={false} onChange={({ target }) => setText(target.value)} />
        </label>
        <ErrorText>{wordsOf(error)}</ErrorText>
        {text.trim() && (
          <Button type="submit" variant="primary" busy={isPending}>
            {t("analysis.openPasted")}
          </Button>
        )}
        <Button icon="box" onClick={() => chooser.current?.click()}>
          {t("analysis.chooseFile")}
        </Button>
        {me && !me.managed && (
          <ButtonLink icon="list" to="/library">
            {t("library.links.library")}
          </ButtonLink>
        )}
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) read(target.files[0]);
            target.value = "";
          }}
        />
      </form>
    </section>
  );
}
