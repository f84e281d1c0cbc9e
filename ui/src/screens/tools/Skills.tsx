import { Button } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { backend, type Skill } from "../../backend/backend";
import { Item } from "../../parts/Item";
import { Section } from "../../parts/Page";
import { Problem } from "../../parts/Problem";
import { RemoveButton } from "../../parts/RemoveButton";

export function Skills({ skills }: { skills: Skill[] }) {
  const picking = useMutation({ mutationFn: () => backend.pickSkill() });
  return (
    <Section
      title={t("skills.title")}
      lead={t("skills.lead")}
      actions={
        <Button variant="default" loading={picking.isPending} onClick={() => picking.mutate()}>
          {t("skills.add")}
        </Button>
      }
    >
      <Problem error={picking.error} />
      {skills.map(({ name, description }) => (
        <Item
          key={name}
          name={name}
          detail={description}
          actions={<RemoveButton name={name} help={t("skills.removeHelp")} action={() => backend.removeSkill(name)} />}
        />
      ))}
    </Section>
  );
}
