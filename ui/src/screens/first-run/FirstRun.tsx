import { Group } from "@mantine/core";
import { useSuspenseQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { startTransition, useState } from "react";
import { backend, type Company, type SavedCompany } from "../../backend/backend";
import { queries } from "../../backend/queries";
import { useDoing } from "../../backend/useDoing";
import { Doorstep } from "../../parts/Doorstep";
import { LanguagePicker } from "../../parts/LanguagePicker";
import { Problem } from "../../parts/Problem";
import type { Place } from "../../shell/navigation";
import { RestoreBackup } from "../keeping/RestoreBackup";
import { BackButton } from "../new-company/BackButton";
import { BringWhatYouHave } from "../new-company/bring/BringWhatYouHave";
import { DescribeCompany } from "../new-company/DescribeCompany";
import { Gallery, type Way } from "../new-company/Gallery";
import { FirstGoal } from "./FirstGoal";
import { MeetNeeds } from "./MeetNeeds";

type Choice =
  | { way: "template"; id: string }
  | { way: "bring" }
  | { way: "saved"; id: number; company: Company }
  | { way: "blank" | "describe"; company: Company };

/** One question a screen: which team, what it still needs, and its first goal. */
export default function FirstRun({ onDone }: { onDone: (company: number, place: Place) => void }) {
  const templates = useSuspenseQuery(queries.templates()).data;
  const [choice, setChoice] = useState<Choice>();
  const choose = (next?: Choice) => startTransition(() => setChoice(next));
  const back = <BackButton onClick={() => choose()} />;
  const takeOn = ({ id, company }: SavedCompany) => choose({ way: "saved", id, company });
  const doing = useDoing();
  const take = (way: Way) =>
    doing.mutate(async () => choose(way === "bring" ? { way } : { way, company: await backend.blankCompany() }));

  if (choice?.way === "bring") {
    return (
      <Doorstep key="bring" wide title={t("gallery.bring")} lead={t("bring.lead")} corner={back}>
        <BringWhatYouHave onAdded={takeOn} />
      </Doorstep>
    );
  }
  const company = choice?.way === "template" ? templates.find(({ id }) => id === choice.id)?.company : choice?.company;
  if (!choice || !company) {
    return (
      <Doorstep
        wide
        title={t("firstRun.teamTitle")}
        lead={t("firstRun.teamLead")}
        corner={
          <Group gap="xs" wrap="nowrap">
            <RestoreBackup size="xs" />
            <LanguagePicker size="xs" />
          </Group>
        }
      >
        <Problem error={doing.error} />
        <Gallery onTemplate={(id) => choose({ way: "template", id })} onWay={take} />
      </Doorstep>
    );
  }
  return (
    <MeetNeeds of={choice.way === "template" ? choice.id : choice.way} company={company} back={back}>
      {(readiness) =>
        choice.way === "describe" ? (
          <Doorstep wide title={t("firstRun.teamTitle")} lead={t("firstRun.teamLead")}>
            <DescribeCompany onCreated={takeOn} onClose={() => choose()} />
          </Doorstep>
        ) : (
          <FirstGoal
            company={company}
            savedAs={choice.way === "saved" ? choice.id : undefined}
            readiness={readiness}
            back={back}
            onDone={onDone}
          />
        )
      }
    </MeetNeeds>
  );
}
