import { Button } from "@mantine/core";
import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { backend } from "../../backend/backend";
import { queries } from "../../backend/queries";
import { useCompany } from "../../company/useCompany";
import { Item } from "../../parts/Item";
import { Section } from "../../parts/Page";
import { Problem } from "../../parts/Problem";
import { RemoveButton } from "../../parts/RemoveButton";

export function Letterhead() {
  const { id } = useCompany();
  const look = useSuspenseQuery(queries.hasLetterhead(id)).data ? "own" : "standard";
  const picking = useMutation({ mutationFn: () => backend.pickLetterhead(id) });
  const name = t(`letterhead.${look}`);
  const actions = (
    <>
      <Button size="xs" variant="default" loading={picking.isPending} onClick={() => picking.mutate()}>
        {t("letterhead.pick")}
      </Button>
      {look === "own" && (
        <RemoveButton name={name} help={t("letterhead.removeHelp")} action={() => backend.removeLetterhead(id)} />
      )}
    </>
  );
  return (
    <Section title={t("letterhead.title")} lead={t("letterhead.lead")}>
      <Item name={name} detail={t(`letterhead.${look}Help`)} actions={actions}>
        <Problem error={picking.error} />
      </Item>
    </Section>
  );
}
