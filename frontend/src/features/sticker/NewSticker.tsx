import { useQuery } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, Suspense, useId } from "react";
import { t } from "../../lib/i18n";
import { Link } from "../../lib/router";
import { useMe } from "../../session/site";
import { useAnnounced } from "../../ui/announce";
import { lazy } from "../../ui/lazy";
import { type Sticker, stickersQuery, useMarkShown } from "./queries";
import "./NewSticker.css";

const StickerArt = lazy(() => import("./StickerArt"));

interface NewStickerProps {
  /** Picks out the stickers that can be earned here. */
  earnedHere: (sticker: Sticker) => boolean;
  /** The picture whose place it takes. */
  children?: ReactNode;
}

/** Shows a sticker that has just been earned, if one has. It asks once, so mount it after the server has stored the deed. */
export function NewSticker({ earnedHere, children }: NewStickerProps): ReactNode {
  const { data } = useQuery({
    ...stickersQuery,
    queryKey: ["stickers", useId()],
    enabled: Boolean(useMe()),
    staleTime: "static",
  });
  const sticker = data?.findLast((sticker) => sticker.new && earnedHere(sticker));
  if (!sticker) return children;
  return (
    <Suspense fallback={children}>
      <Shown sticker={sticker} />
    </Suspense>
  );
}

function Shown({ sticker }: { sticker: Sticker }): ReactElement {
  useMarkShown([sticker]);
  useAnnounced(t("sticker.earned"));
  return (
    <span className="new-sticker">
      <Link to="/learn/stickers" title={t("sticker.earned")}>
        <StickerArt sticker={sticker} />
        <b className="sticker-tag">{t("sticker.new")}</b>
      </Link>
    </span>
  );
}
