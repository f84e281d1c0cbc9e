import { Button, Loader, Stack } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { useState } from "react";
import { useFileDrop } from "../../../attachments/useFileDrop";
import { backend, type Brought, type SavedCompany } from "../../../backend/backend";
import { UNFED } from "../../../backend/queries";
import { Problem } from "../../../parts/Problem";
import { Doubts } from "./Doubts";
import { ImportPreview } from "./ImportPreview";
import { Sources } from "./Sources";

/** From a file, a folder or pasted text to a company. Nothing is saved until the boss has seen it and agreed. */
export function BringWhatYouHave({ onAdded }: { onAdded: (saved: SavedCompany) => void }) {
  const [text, setText] = useState("");
  // Each time counts, so that a file that was corrected is read again.
  const [{ brought, time }, setBringing] = useState<{ brought?: Brought; time: number }>({ time: 0 });
  const [chosen, setChosen] = useState<Record<string, string>>({});
  function bring(next?: Brought) {
    setBringing({ brought: next, time: time + 1 });
    setChosen({});
  }
  const isOver = useFileDrop(([first]) => first && bring({ picked: first.id }));
  const { data, error, isLoading } = useQuery({
    queryKey: ["import", time, chosen],
    queryFn: () => (brought ? backend.previewImport(brought, chosen) : null),
    gcTime: 0,
    ...UNFED,
  });

  if (brought && isLoading) return <Loader component="output" size="sm" m="xl" aria-label={t("attach.reading")} />;
  if (data?.is === "read") return <ImportPreview key={time} {...data} onAdded={onAdded} onOther={() => bring()} />;
  if (data?.is === "unclear") {
    return <Doubts {...data} onAnswered={(more) => setChosen({ ...chosen, ...more })} onOther={() => bring()} />;
  }
  return (
    <Stack gap="lg">
      <Problem title={t("bring.cannotRead")} error={error}>
        {brought?.picked !== undefined && (
          <Button size="xs" variant="default" onClick={() => bring(brought)}>
            {t("bring.readAgain")}
          </Button>
        )}
      </Problem>
      <Sources isOver={isOver} text={text} onType={setText} onBring={bring} />
    </Stack>
  );
}
