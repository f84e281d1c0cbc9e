import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { useState } from "react";
import { backend, type SavedCompany } from "../../backend/backend";
import { queries } from "../../backend/queries";
import { useCompany } from "../../company/useCompany";
import { Heading, Page } from "../../parts/Page";
import { Problem } from "../../parts/Problem";
import { useNavigation } from "../../shell/navigation";
import { BackButton } from "./BackButton";
import { BringWhatYouHave } from "./bring/BringWhatYouHave";
import { DescribeCompany } from "./DescribeCompany";
import { Gallery, type Way } from "./Gallery";
import { TemplateDetail } from "./TemplateDetail";

export default function NewCompanyScreen({ template, bringing }: { template?: string; bringing?: boolean }) {
  const { go } = useNavigation();
  const { adopt } = useCompany();
  const shown = useSuspenseQuery(queries.templates()).data.find(({ id }) => id === template);
  const [isDescribing, setDescribing] = useState(false);
  const openOn = (screen: "chart" | "new-goal") => (saved: SavedCompany) => {
    adopt(saved);
    go({ screen }, saved.id);
  };
  const startingBlank = useMutation({
    mutationFn: async () => backend.addCompany(await backend.blankCompany()),
    onSuccess: openOn("chart"),
  });
  function take(way: Way) {
    if (way === "bring") go({ screen: "new-company", bringing: true });
    else if (way === "describe") setDescribing(true);
    else if (!startingBlank.isPending) startingBlank.mutate();
  }

  if (shown || bringing) {
    return (
      <Page wide key={template ?? "bringing"}>
        <BackButton onClick={() => go({ screen: "new-company" })} />
        {shown ? (
          <TemplateDetail {...shown} onHired={openOn("new-goal")} />
        ) : (
          <>
            <Heading title={t("gallery.bring")} lead={t("bring.lead")} />
            <BringWhatYouHave onAdded={openOn("chart")} />
          </>
        )}
      </Page>
    );
  }
  return (
    <Page wide>
      <Heading title={t("companies.new")} lead={t("companies.newLead")} />
      <Problem title={t("companies.cannotCreate")} error={startingBlank.error} />
      <Gallery onTemplate={(id) => go({ screen: "new-company", template: id })} onWay={take} />
      {isDescribing && <DescribeCompany onCreated={openOn("chart")} onClose={() => setDescribing(false)} />}
    </Page>
  );
}
