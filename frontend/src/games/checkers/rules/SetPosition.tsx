import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Pending } from "../../../features/request/Failure";
import { shadeOf } from "../../../features/table/sides";
import { t } from "../../../lib/i18n";
import { api, ask } from "../../../session/client";
import { Position } from "../board/Position";
import { facts, type Variant } from "./variants";
import "./SetPosition.css";

interface Props {
  variant: Variant;
  fen: string;
  /** The name of whoever has the first seat, if this is for one board. */
  first?: string;
}

/** A position to set up on a wooden board. The first seat has the side that opens in the variant, whoever is to move. */
export function SetPosition({ variant, fen, first }: Props): ReactElement {
  const body = { fen, variant };
  const { data, error, refetch } = useQuery({
    queryKey: ["checkers-position", body],
    queryFn: () => ask(api.POST("/api/v1/checkers/position", { body })),
    staleTime: Infinity,
  });
  if (!data) return <Pending error={error} onRetry={refetch} />;
  const sides = { color: shadeOf("checkers", facts[variant].first), turn: shadeOf("checkers", data.turn) };
  return (
    <figure className="set-position">
      <Position size={data.size} mirrored={facts[variant].mirrored} pieces={data.pieces} />
      <figcaption>
        {first ? t("checkers.tournament.sidesOf", { ...sides, name: first }) : t("checkers.tournament.sides", sides)}
        <code dir="ltr">{fen}</code>
      </figcaption>
    </figure>
  );
}
