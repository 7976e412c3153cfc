import type { ReactElement } from "react";
import { MyAnalyses } from "../../../features/analysis/MyAnalyses";
import { PageTitle } from "../../../features/page/PageTitle";
import { Pending } from "../../../features/request/Failure";
import { formatBytes } from "../../../lib/bytes";
import { t } from "../../../lib/i18n";
import { Redirect } from "../../../lib/router";
import { useMe } from "../../../session/site";
import { Empty } from "../../../ui/States";
import { FileCard } from "./FileCard";
import { GameList } from "./GameList";
import { ImportZone } from "./ImportZone";
import { type Library, useLibrary } from "./queries";
import "./LibraryPage.css";

export default function LibraryPage(): ReactElement {
  const { data: library, error, refetch } = useLibrary();
  if (useMe()?.managed) return <Redirect replace to="/play" />;
  return (
    <>
      <PageTitle>{t("library.title")}</PageTitle>
      {library ? <LibraryContents library={library} /> : <Pending error={error} onRetry={refetch} />}
    </>
  );
}

function LibraryContents({ library }: { library: Library }): ReactElement {
  const { items: files, used, quota } = library;
  return (
    <div className="library">
      <div>
        {files.length === 0 && <Empty title={t("library.emptyTitle")} text={t("library.emptyText")} />}
        <ImportZone library={library} />
        <MyAnalyses />
        {files.length > 0 && (
          <section className="card">
            <h2>{t("library.files")}</h2>
            <ul className="library-files">
              {files.map((file) => (
                <FileCard key={file.id} file={file} />
              ))}
            </ul>
            <label className="library-progress">
              <small>
                {t("library.quota", {
                  bytes: formatBytes(used.bytes),
                  allBytes: formatBytes(quota.bytes),
                  files: used.files,
                  allFiles: quota.files,
                  games: used.games,
                  allGames: quota.games,
                })}
              </small>
              <progress
                value={Math.max(used.bytes / quota.bytes, used.files / quota.files, used.games / quota.games)}
              />
            </label>
          </section>
        )}
      </div>
      {files.length > 0 && <GameList files={files} />}
    </div>
  );
}
