import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { api, ask } from "../../../api/client";
import { Button } from "../../../ui/Button";
import { Complaint } from "../../../ui/Field";
import { saveFile } from "../../../ui/saveFile";
import { words } from "./strings";

/** A link would leave a refusal unexplained. The plain `fetch` waits longer than the client's own. */
async function download(): Promise<void> {
  saveFile(words.fileName, await ask(api.GET("/api/v1/me/archive", { parseAs: "blob", fetch })));
}

export function MyData(): ReactElement {
  const { mutate, error, isPending } = useMutation({ mutationFn: download });
  return (
    <section className="card">
      <h2>{words.title}</h2>
      <p>{words.text}</p>
      <Complaint>{error?.code === "rate_limited" ? words.tooOften : error?.message}</Complaint>
      <Button busy={isPending} onClick={() => mutate()}>
        {words.action}
      </Button>
    </section>
  );
}
